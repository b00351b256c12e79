# For the suites of tt-diff and the reports.

# Usage: tensor FILE TYPE VALUES, as in `tensor golden/result0.npy 2xf32 '[1.0, 2.0]'`.
tensor() {
    mkdir -p "$(dirname "$1")"
    tt-parse <<END | tt-run -o "$1"
func.func @main() -> tensor<$2> {
  %0 = "ttir.constant"() <{value = dense<$3> : tensor<$2>}> : () -> tensor<$2>
  return %0 : tensor<$2>
}
END
}

need_browser() {
    command -v chromium >/dev/null && return
    [ "${CI:-}" != true ] || return
    skip "chromium is not installed"
}

# Usage: in_browser PAGE <SCRIPT. Runs the script after the page's own, and prints each value that it gives to say(),
# and any error that a script of either throws.
in_browser() {
    {
        sed '/^<html /a <script>const said = []; onerror = (message) => said.push("error: " + message);</script>' "$1"
        cat <<'END'
<script>
const say = (...values) => said.push(values.join(" "));
const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map((node) => node.textContent);
const titled = (id, title) => all(`#${id} th`).find((th) => th.textContent === title);
const column = (id, title) => texts(`#${id} td:nth-child(${titled(id, title).cellIndex + 1})`);
function filter(id, words) {
    const [input] = all(`#${id} input`);
    input.value = words;
    input.dispatchEvent(new Event("input"));
}
</script><script>
END
        cat
        cat <<'END'
</script><script>document.body.textContent = ["", ...said.map((line) => "said " + line), ""].join("\n");</script>
END
    } >probed.html
    chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage --disable-background-networking \
        --no-proxy-server --host-resolver-rules='MAP * ~NOTFOUND' --user-data-dir="$BATS_FILE_TMPDIR/browser" \
        --dump-dom "file://$PWD/probed.html" 2>browser.log |
        sed -n -e 's/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g' -e 's/^said //p'
}
