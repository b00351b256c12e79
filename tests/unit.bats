#!/usr/bin/env bats
load helpers

@test "the C unit and property tests pass" {
    local source failed=()
    cd "$ROOT"
    for source in "$ROOT"/tests/unit/*.c; do
        "$BUILD/tests/unit/$(basename "$source" .c)" || failed+=("$source")
    done
    [ "${#failed[@]}" -eq 0 ]
}
