#!/usr/bin/env bats
# The graph around the first failure, in the reports of tt-diff and tt-bisect.
# shellcheck disable=SC2016 # the dollars are jq's
load helpers
load compare

# A chain of nine ops, %v1 to %v9. %v5 and %v7 also take %v3, and %v6 takes %side.
# Usage: chain OP, which is that of %v5.
chain() {
    local t='tensor<8x8xf32>'
    unary() { echo "  %$1 = \"ttir.$2\"(%$3) : ($t) -> $t"; }
    binary() { echo "  %$1 = \"ttir.$2\"(%$3, %$4) : ($t, $t) -> $t"; }
    echo "func.func @main(%v0: $t, %side: $t) -> $t {"
    unary v1 neg v0 && unary v2 sin v1 && unary v3 exp v2 && unary v4 cos v3
    binary v5 "$1" v4 v3 && binary v6 add v5 side && binary v7 multiply v6 v3
    unary v8 neg v7 && unary v9 abs v8
    echo "  return %v9 : $t"
    echo "}"
}

blame() {
    chain add >right.mlir
    chain subtract >wrong.mlir
    tt-run --random --trace right.mlir -o golden.tts
    tt-run --random --trace wrong.mlir | tt-diff --report "$1" golden.tts
}

@test "the graph reaches three ops to either side, and has the other operands of the later ones" {
    run -1 blame diff.json
    run -0 jq -r '.tensors as $tensors | .graph as $graph | $graph[] |
        "\(.column) \(.name) \($tensors[.tensor].outcome) \([$graph[.sources[]].name] | join(" "))"' diff.json
    [ "$output" = "0 %side pass 
-3 %v2 pass 
-2 %v3 pass %v2
-1 %v4 pass %v3
0 %v5 different %v4 %v3
1 %v6 different %v5 %side
2 %v7 different %v6 %v3
3 %v8 different %v7" ]
}

@test "a value with a thousand users shows a few, and says how many there are" {
    fan() {
        awk -v op="$1" 'BEGIN {
            printf "!t = tensor<4xf32>\nfunc.func @main(%%x: !t) -> !t {\n%%hub = \"ttir.%s\"(%%x) : (!t) -> !t\n", op
            for (i = 1; i <= 1000; i++)
                printf "%%v%d = \"ttir.neg\"(%%hub) : (!t) -> !t\n", i
            print "return %v1000 : !t }"
        }' | tt-run --random --trace
    }
    fan sin >golden.tts
    fan cos >actual.tts
    run -1 tt-diff --report diff.json golden.tts actual.tts
    jq -e '(.graph | length) == 7 and (.graph[] | select(.name == "%hub") | .user_count) == 1000' diff.json
}

@test "the page draws each value with its error, and no edge or box crosses a box" {
    need_browser
    run -1 blame diff.html
    run -0 in_browser diff.html <<'END'
say(texts("#graph .first text").slice(0, 3), texts("#graph .wrong .name"), texts("#graph .value:not(.wrong) .amiss"));
say(texts("#graph .first .amiss")[0] === `L2 ${Number(report.tensors[report.first_failure].figures.l2.toPrecision(3))}`);
const boxes = all("#graph .box").map((box) => box.getBoundingClientRect());
const isInside = (box, x, y) => x > box.left + 3 && x < box.right - 3 && y > box.top && y < box.bottom;
const points = all("#graph .edge").flatMap((edge) => Array.from({ length: 50 }, (_, i) =>
    edge.getPointAtLength(edge.getTotalLength() * i / 50).matrixTransform(edge.getScreenCTM())));
say(points.length >= 8 * 50, points.some(({ x, y }) => boxes.some((box) => isInside(box, x, y))));
say(boxes.some((a) => boxes.some((b) => a !== b && isInside(a, b.left + 9, b.top + 1))));
END
    [ "$output" = $'%v5,ttir.subtract,8x8xf32 %v5,%v6,%v7,%v8 equal,equal,equal,equal\ntrue\ntrue false\nfalse' ]
}

@test "the page of tt-bisect has the modules too, the culprit first" {
    need_browser
    chain add >right.mlir
    chain subtract >wrong.mlir
    run -1 tt-bisect --random --report bisect.html right.mlir right.mlir wrong.mlir right.mlir
    run -0 in_browser bisect.html <<<'say(texts("h1"), texts("#graph .first .name"), column("modules", "#"), texts("#modules text.mark"));'
    [ "$output" = "module 3 (@main) changes the results %v5 3,2,1 goes wrong" ]
}
