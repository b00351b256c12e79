#!/usr/bin/env bats
# Modules in logs, pass dumps, JSON and binaries.
# shellcheck disable=SC2154 # bats sets $stderr
load helpers
load parse

LOG=$ROOT/share/examples/failed-ci.log
BINARIES=$ROOT/tests/fuzz/seeds/binary

# Six lines: a module whose function, named $2, is the op $1.
module() {
    cat <<END
module {
  func.func @${2:-main}(%x: tensor<4xf32>) -> tensor<4xf32> {
    %0 = "$1"(%x) : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
END
}

header() {
    echo "// -----// IR Dump After $1 ('builtin.module' operation) //----- //"
}

read_log() {
    run -0 --separate-stderr tt-parse --emit=mlir "$@"
}

@test "the list gives each module's number, dialect, line and label" {
    {
        echo 'starting' && echo '12:00:01 builder.cc:9  1| MLIR Module vhlo:' && module vhlo.abs_v1
        header 'CSE (cse)' && module stablehlo.abs
        echo '// START TTIR MODULE' && module ttir.abs
        echo 'TTNN Module:' && module ttnn.abs | sed '1s/module/module @graph.1/'
        echo 'some words' && module torch.abs
    } >a.log
    tt-parse --list a.log | tr '\t' '|' | diff - <(
        cat <<'END'
1|vhlo|3|MLIR Module vhlo
2|stablehlo|10|After CSE (cse)
3|ttir|17|START TTIR MODULE
4|ttnn|24|TTNN Module @graph.1
5|other|31|
END
    )
    read_log a.log
    has ttnn.abs
    [[ $stderr == "a.log:24:1: note: reading module 4 of 5 (ttnn, "*--module* ]]
    read_log --module 3 a.log
    has ttir.abs
    [ -z "$stderr" ]
    run -2 tt-parse --module 1 a.log
    has "a.log:3:1: error: module 1 is VHLO"
    run -2 tt-parse --module 6 a.log -o out
    [ "$output" = "a.log: error: has no module 6, only 5; tt-parse --list shows them" ]
}

@test "every tool takes a log, and names its lines and the model's" {
    local line
    line=$(grep -n ttnn.multiply "$LOG" | cut -d: -f1)
    run -1 tt-run --dry-run "$LOG"
    has "failed-ci.log:$line:35: error: 'ttnn.multiply' op has not enough space"
    has "(in encoder.neighbours, model.py:42) [out-of-memory]"
    gzip <"$LOG" | tt-lower --emit=mlir | grep -c ttnn.multiply
}

@test "what a terminal, a CI service or a launcher adds to each line is ignored" {
    local edit
    { echo '#a = 1' && module ttir.abs; } >plain.mlir
    tt-parse --emit=mlir plain.mlir >expected
    while read -r edit; do
        { echo 'first words' && cat plain.mlir && echo 'last words'; } | sed "$edit" >a.log
        tt-parse --emit=mlir a.log | diff expected -
    done <<'END'
s/^/2026-08-01T10:11:12.1234567Z /
s/^/build (n150)\tRun tests\t2026-08-01T10:11:12.1234567Z /
s/^/2026-08-01T10:11:12.123456Z 01O /
s/^/[2026-08-01T10:11:12.123Z] /
s/^/10:11:12  /
s/^/[rank3]: /
s/^/[1,0]<stdout>:/
s/.*/\x1b[1;32m&\x1b[0m\r/
s/^/    /
s/  /\xc2\xa0 /g
1s/^/\xef\xbb\xbf/
END
}

@test "errors give the log's own line and column" {
    { echo words && module ttir.abs | sed '3s/(%x)/(%y)/'; } | sed 's/^/10:11:12 /' >a.log
    run -1 tt-parse a.log -o out
    has "a.log:4:30: error: 'ttir.abs' op: %y is not defined"
}

@test "neighbours are one program, unless something parts them" {
    { module ttir.abs f && echo '// a comment' && module ttir.neg g; } >a.mlir
    read_log a.mlir
    has @f && has @g && [ -z "$stderr" ]
    [ "$(tt-parse --list a.mlir | wc -l)" -eq 2 ]
    for between in "$(header X)" 'some words' '#a = 2'; do
        { echo '#a = 1' && module ttir.abs f && echo "$between" && module ttir.neg g; } >a.mlir
        read_log a.mlir
        lacks @f
        has @g
    done
    { echo '!t = tensor<4xf32>' && module ttir.abs f && module ttnn.neg g | sed 's/tensor<4xf32>/!t/g'; } >a.mlir
    read_log a.mlir
    lacks @f
    has ttnn.neg
}

@test "each module has the locations that follow it" {
    for name in first second; do
        echo "#loc = loc(\"$name.x\")"
        module ttir.abs | sed '3s/$/ loc(#loc1)/; 6s/$/ loc(#loc)/'
        echo "#loc1 = loc(\"$name.abs\")"
    done >a.mlir
    read_log --module 1 a.mlir
    has first.abs
    read_log a.mlir
    has second.abs
    { echo words && cat a.mlir && printf '#loc2 = loc("cut'; } >a.log
    read_log a.log
    has second.abs
}

@test "a module that is cut off is named as such, and an earlier one is read" {
    for rest in '' 'Segmentation fault' "$(header Y)" "INFO | another thread"$'\n  }\n}'; do
        { header X && module ttir.abs && header Y && module ttnn.abs | head -4 && echo "$rest"; } >a.log
        tt-parse --list a.log | grep -x $'2\tttnn\t9\tAfter Y (cut off at line 13)'
        read_log a.log
        has ttir.abs
        [[ $stderr == *"a.log:13:1: warning: module 2 (ttnn), which comes later, is cut off here" ]]
        run -1 tt-parse --module 2 a.log -o out
        [[ $output == "a.log:13:1: error: module 2, which starts on line 9, is cut off here"* ]]
    done
    { echo words && module ttir.abs | head -3 && module ttnn.abs; } >a.log
    [ "$(tt-parse --list a.log | cut -f2,4 | tr '\t\n' ' ;')" = "ttir (cut off at line 5);ttnn ;" ]
    { echo words && echo 'module attributes {a' && echo Killed && module ttnn.abs && echo 'return code 1'; } >a.log
    read_log a.log
    has ttnn.abs
    module ttir.abs | head -4 >p.mlir
    refused "p.mlir:1:1: note: what starts here is cut off"
}

@test "a slip in a plain file is an error, and does not make it a log" {
    local edit
    while read -r edit; do
        { module ttir.abs f | sed '1d; $d' && module ttir.neg g | sed '1d; $d'; } | sed "$edit" >p.mlir
        refused ": error: "
    done <<'END'
5s/func.func/func/
2s/(%x)/(%x/
4s/}/} }/
$s/$/\n}/
END
}

@test "a plain file may be indented in any way" {
    printf '%s\n' 'func.func @f(%x: tensor<4xf32>)' '-> tensor<4xf32>' '{' '    %0 = "ttir.softmax"(%x) {' \
        'dimension = 0}' '  : (tensor<4xf32>) -> tensor<4xf32>' 'return %0 : tensor<4xf32> }' >p.mlir
    read_log p.mlir
    [ -z "$stderr" ]
}

@test "a function that a pass dumped alone is listed, but a whole module is preferred" {
    { header X && module ttir.abs && header Y && module ttir.neg | sed '1d; $d; s/^  //'; } >a.log
    read_log a.log
    has ttir.abs
    read_log --module 2 a.log
    has ttir.neg
}

@test "a pasted op is a function of what it uses" {
    cat >op.txt <<'END'
#host = #ttnn.ttnn_layout<(d0) -> (0, d0), <1x1>,
    memref<1x4xf32, #ttnn.buffer_type<system_memory>>>
#dram = #ttnn.ttnn_layout<(d0) -> (0, d0), <1x1>, memref<1x4xf32, #ttnn.buffer_type<dram>>, <interleaved>>
   Metal | INFO | it fails here:
RuntimeTTNN | DEBUG | Executing operation: %7 = "ttnn.to_device"(%5, %0)
    : (tensor<4xf32, #host>, !ttnn.device) -> tensor<4xf32, #dram> loc("upload")
Aborted
END
    read_log op.txt
    has '@main(%5: tensor<4xf32, #layout1>) -> tensor<4xf32, #layout2>'
    [ "$stderr" = "op.txt:5:1: note: reading this as a function of its own" ]
    tt-run --dry-run op.txt
    cat >ops.txt <<'END'
    %3 = "ttir.full"() <{shape = array<i32: 2>, fill_value = 3.0 : f32}> : () -> tensor<2xf32>
    %4 = "ttir.multiply"(%3, %3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
END
    run -0 --separate-stderr tt-run --emit=text ops.txt
    has '[9, 9]'
    lacks result1
}

@test "any string in JSON may hold modules" {
    quoted() { module "$1" | sed 's/"/\\"/g; s/$/\\n/' | tr -d '\n'; }
    echo "{\"name\": \"module\", \"stages\": [{\"ttir\": \"$(quoted ttir.abs)\"}, \"$(quoted ttnn.abs)\"], \"n\": 1e3}" >a.json
    [ "$(tt-parse --list a.json | tr '\t\n' ' ;')" = "1 ttir 1 in (ttir);2 ttnn 1 in (stages);" ]
    read_log a.json
    has ttnn.abs
    head -c 100 a.json >cut.json
    run -1 tt-parse cut.json -o out
    has "seems to be JSON, but is damaged at line 1"
}

@test "JSON Lines hold modules in one record, or a line in each" {
    { module ttir.abs | jq -Rsc '{time: "12:00", message: .}' && echo && module ttnn.neg | jq -Rsc '{message: .}'; } >whole.jsonl
    [ "$(tt-parse --list whole.jsonl | cut -f 2,4 | xargs)" = 'ttir in (message on line 1) ttnn in (message on line 3)' ]
    read_log whole.jsonl
    has ttnn.neg

    cut -c 26- "$LOG" >plain.log
    tt-parse --emit=mlir plain.log >wanted.mlir
    jq -Rc '{level: "info", text: .}' plain.log >lines.jsonl
    tt-parse --emit=mlir lines.jsonl | diff - wanted.mlir
    # Docker keeps the line breaks, and cuts a long line into several records.
    jq -Rc '. + "\n" | . as $line | range(0; length; 150) | {log: $line[.:. + 150], stream: "stdout"}' plain.log >docker.log
    echo -n '{"log": "cut sho' >>docker.log
    tt-parse --emit=mlir docker.log | diff - wanted.mlir
    sed -i '31s/}$//' lines.jsonl
    run -1 --separate-stderr tt-parse --emit=mlir lines.jsonl
    [[ $stderr == 'lines.jsonl:31:1: error: '*'record is damaged' ]]
}

@test "a module in pytest's report of an exception is read, with the report's lines and columns" {
    local pad
    for pad in '' '        '; do
        { echo '>   compile(model)' && { echo 'RuntimeError: failed on' && module ttir.abs | sed 2G; } | sed "s/^/E   $pad/; s/ *\$//" &&
            echo 'test_model.py:12: RuntimeError'; } >pytest.log
        read_log pytest.log
        has ttir.abs
        sed -i 's/(%x) :/(%y) :/' pytest.log
        run -1 --separate-stderr tt-parse --emit=mlir pytest.log
        [[ $stderr == *"pytest.log:6:$((25 + ${#pad})): error: "* ]]
    done
}

@test "a module or its first alias may follow a logger's words" {
    {
        echo 'INFO:root:loading module weights' && echo 'step #3 = 5 ms'
        echo -n 'DEBUG | TTIR module: ' && module ttir.abs
        echo -n 'INFO:root:' && echo '#place = loc("layer.0")' && module ttir.neg | sed '3s/$/ loc(#place)/'
        echo -n 'E       RuntimeError: cannot compile ' && module ttir.sin | sed '2,$s/^/E       /'
    } >a.log
    [ "$(tt-parse --list a.log | tr '\t\n' '|/')" = '1|ttir|3|TTIR module/2|ttir|10|/3|ttir|16|/' ]
    read_log --module 1 a.log
    has ttir.abs
    read_log --module 2 a.log
    has 'loc("layer.0")'
    read_log a.log
    has ttir.sin
}

@test "a binary of each generation is read through its text" {
    for file in "$BINARIES"/stages-*.ttnn; do
        [ "$(tt-parse --list "$file" | tr '\t\n' ' ;')" = "1 ttir 1 in (before);2 ttnn 1 in (mlir);" ]
        tt-run --random --emit=text <(tt-parse --module 1 "$file")
    done
    for file in "$BINARIES"/20*.ttnn; do
        read_log "$file"
        has '"ttnn.exp"(%x)' && has softmax.exp && [ -z "$stderr" ]
    done
    head -c 200 "$file" >cut.ttnn
    run -2 tt-parse cut.ttnn -o out
    has "is a TTNN binary that is cut off, with 200 of its"
    { head -c 12 "$file" && tail -c +13 "$file" | tr '\0' '\377'; } >bad.ttnn
    run -2 tt-parse bad.ttnn -o out
    has "is a TTNN binary that is damaged"
    run -2 tt-parse "$ROOT"/tests/fuzz/seeds/descriptor/*.ttsys -o out
    has "give it to --system-desc"
}

@test "a cpu_module that is no longer TTIR is passed over" {
    cat >p.mlir <<'END'
module {
  ttcore.device_module {
    builtin.module {
      func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
        %0 = call @on_host(%x) : (tensor<4xf32>) -> tensor<4xf32>
        return %0 : tensor<4xf32>
      }
      func.func private @on_host(tensor<4xf32>) -> tensor<4xf32>
    }
  }
  ttcore.cpu_module {
    builtin.module {
      llvm.func @on_host(%p: !llvm.ptr) {
        llvm.br ^end
      ^end:
        llvm.return
      }
    }
  }
}
END
    reprint
    has 'func.func private @on_host(tensor<4xf32>) -> tensor<4xf32>'
    lacks llvm
}

@test "a text with no module gets one message that says what it is" {
    local text message
    while IFS='|' read -r text message; do
        echo "$text" >a.txt
        for option in --list --emit=mlir; do
            run -1 tt-parse "$option" a.txt
            [[ $output == "a.txt:1:1: error: $message"* && ${#lines[@]} -eq 1 ]]
        done
    done <<'END'
module = load("x")|this is text with no MLIR module
{"a": ["module"]}|this is JSON with no MLIR module
HloModule jit_f|this is XLA's HLO, not MLIR; give StableHLO text
END
}

@test "--list and --module want one text" {
    tt-parse --module 1 "$LOG" -o a.tts
    run -2 tt-parse --list a.tts
    has "--list is for MLIR text"
    run -2 tt-parse --module 1 "$LOG" "$LOG" -o out
    run -2 tt-parse --module 0 "$LOG" -o out
    run -2 tt-parse --module 1 --list "$LOG"
    cp "$LOG" kept.log
    run -2 tt-parse kept.log -o kept.log
    cmp "$LOG" kept.log
}
