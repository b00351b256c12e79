#!/usr/bin/env bats
load helpers
load compare

EXAMPLES=$ROOT/share/examples

# Usage: dry_run EXAMPLE REPORT
dry_run() {
    tt-parse "$EXAMPLES/$1.mlir" | tt-lower | tt-run --dry-run --report "$2" >/dev/null
}

@test "the JSON of a run has every op, and its buffers add up to the memory in use" {
    dry_run mlp run.JSON
    jq -e '.status == 0 and .dry_run and .function == "main" and .arch == "wormhole_b0"' run.JSON
    jq -e '[.steps[] | select(.op == "ttnn.matmul")][0] | .source_op == "ttir.matmul" and .location.line == 14 and
        [.operands[].shape] == [[32, 128], [128, 10]] and .results[0].layout == "tile"' run.JSON
    jq -e '(.memories[] | select(.name == "dram")) as $dram | $dram.banks == 12 and
        $dram.peak == ([.steps[].in_use.dram] | max) and $dram.peak == ([.buffers[] |
        select(.made <= $dram.peak_step and (.freed // infinite) >= $dram.peak_step) | .bank_bytes] | add)' run.JSON
    # The logits are 32x10 in bf16, and take one tile.
    jq -e '.buffers[] | select(.tensor.name == "%logits") | .logical_bytes == 640 and .padded_bytes == 2048' run.JSON
}

@test "a run that faults is reported too" {
    run -1 dry_run too-big run.json
    jq -e '.status == 1 and .messages[0].kind == "out-of-memory" and .messages[0].step == (.steps | length) - 1' run.json
}

@test "a reference run has ops and no buffers" {
    tt-parse "$EXAMPLES/mlp.mlir" | tt-run --random --report run.json >/dev/null
    [ "$(jq -c '[.steps[1:6][].op, .buffers]' run.json)" = \
        '["ttir.linear","ttir.gelu","ttir.linear","ttir.gelu","ttir.matmul",[]]' ]
}

@test "another extension is refused" {
    run -2 dry_run mlp run.txt
    [[ $output == *"must end in .html or .json"* ]]
    [ ! -e run.txt ]
}

@test "a page refers to nothing outside itself" {
    dry_run mlp run.html
    grep -q "default-src 'none'" run.html
    run -1 grep -E '(src|href) *[=:]|url\(|@import' run.html
}

@test "the page of a run gives the verdict first, then memory, the peak and padding" {
    need_browser
    run -1 dry_run too-big run.html
    run -0 in_browser run.html <<'END'
say(all("main > *")[0].querySelector("h1").textContent);
say(texts("#memory h3"), texts("#memory text.mark")[0], all("#memory .line")[0].getBBox().height > 50);
say(column("peak-dram", "Type")[0], column("peak-dram", "Data")[0], column("peak-dram", "Padded")[0]);
say(column("padding", "Waste")[0], column("ops", "Fault").at(-1));
END
    [ "$output" = "the program stops with a device fault: out-of-memory
DRAM,L1 out-of-memory true
8192x8192x3xf32 768 MiB 8 GiB
7.25 GiB out-of-memory" ]
}

@test "the page draws addresses by kind, names weights, and folds deallocations away" {
    need_browser
    dry_run mlp run.html
    run -0 in_browser run.html <<'END'
say(texts("#addresses .legend span").filter((kind) => kind !== "temporary"), column("peak-dram", "Value").includes("fc1.weight"));
const frees = () => column("ops", "Op").filter((op) => op === "ttnn.deallocate").length;
const before = frees();
all("#ops label input")[0].click();
say(before, frees() > 5, all("td").some((cell) => cell.scrollWidth > cell.clientWidth));
END
    [ "$output" = $'weight,tensor,scratch true\n0 true false' ]
}

@test "a fault that --lenient lets pass has no green headline" {
    tt-run --dry-run --lenient --report run.html "$EXAMPLES/host-cast.mlir" -o /dev/null
    grep -q '<header class="doubtful">.*1 device fault let pass' run.html
}

@test "a long run's page holds the same object, compressed" {
    awk 'BEGIN {
        print "!t = tensor<4xf32>\nfunc.func @main(%v0: !t) -> !t {"
        for (i = 1; i <= 5000; i++)
            printf "%%v%d = \"ttir.neg\"(%%v%d) : (!t) -> !t\n", i, i - 1
        print "return %v5000 : !t }"
    }' >long.mlir
    tt-lower -O0 long.mlir -o long.tts
    tt-run --dry-run --report run.json long.tts -o /dev/null
    tt-run --dry-run --report run.html long.tts -o /dev/null
    [ "$(stat -c %s run.html)" -lt 500000 ]
    sed '1,/^begin-base64/d; /^====/,$d' run.html | base64 -d | gunzip | cmp - run.json
}

@test "the table of a long program turns pages, sorts and filters" {
    need_browser
    awk 'BEGIN {
        print "!t = tensor<4xf32>\nfunc.func @main(%v0: !t) -> !t {"
        for (i = 1; i <= 2000; i++)
            printf "%%v%d = \"ttir.%s\"(%%v%d) : (!t) -> !t\n", i, i % 700 ? "neg" : "abs", i - 1
        print "return %v2000 : !t }"
    }' | tt-parse | tt-run --random --report run.html >/dev/null
    run -0 in_browser run.html <<'END'
say(column("ops", "Step").length, all("#ops .controls button")[0].disabled);
all("#ops .controls button")[1].click();
say(column("ops", "Step")[0]);
filter("ops", "ABS 4xf32");
say(column("ops", "Step"));
titled("ops", "Step").click();
say(column("ops", "Step"));
titled("ops", "Step").click();
say(column("ops", "Step"));
filter("ops", "ttir.");
titled("ops", "Op").click();
say(column("ops", "Op").slice(0, 3));
END
    [ "$output" = $'50 true\n50\n700,1400\n1400,700\n700,1400\nttir.abs,ttir.abs,ttir.neg' ]
}

@test "the page of a comparison charts the error, ranks the ops and draws the worst tensors" {
    need_browser
    sed 's/"fc2.weight"/&, ttcore.weight_dtype = "bfp_bf4"/' "$EXAMPLES/mlp.mlir" >m.mlir
    tt-parse m.mlir | tt-run --random --trace -o golden.tts
    tt-parse m.mlir | tt-lower -O0 | tt-run --random --trace --follow golden.tts -o actual.tts
    run -1 tt-diff --report diff.html golden.tts actual.tts
    run -0 in_browser diff.html <<'END'
say(texts("header pre div")[1].split(": ")[1], all("#course .added")[0].getBBox().height > 50);
say(column("ranking", "Tensor")[0], texts("#ranking pre")[0].includes("--extract %fc2 m.mlir"));
const [canvas] = all("#worst canvas"), { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
say(canvas.height, canvas.width, data.filter((alpha, i) => i % 4 === 3 && alpha > 250).length < 20, data.some(Boolean));
say(all("#worst .bars")[0].getBBox().height > 50, report.pictures[0].histogram.reduce((a, b) => a + b));
filter("tensors", "different");
say(column("tensors", "Tensor"));
END
    [ "$output" = $'%fc2 = ttir.linear true\n%fc2 true\n32 128 true true\ntrue 4096\n%fc2' ]
}

@test "the page of a comparison shows tensors that are missing, misshapen or NaN" {
    need_browser
    tensor golden/a.npy 2xf32 1.0
    cp golden/a.npy golden/b.npy
    cp golden/a.npy golden/c.npy
    tensor actual/a.npy 2xf32 0x7FC00000
    tensor actual/b.npy f32 1.0
    cp actual/b.npy actual/d.npy
    run -1 tt-diff --report diff.html golden actual
    run -0 in_browser diff.html <<<'say(texts("h1"), column("tensors", "Outcome"), all("canvas").length);'
    [ "$output" = "4 of 4 tensors differ different,shape,extra,missing 1" ]
}
