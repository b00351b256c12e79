# Bash completion for ttpipe. Option names come from each tool's --help, so they cannot go stale.

_ttpipe_values() {
    case ${1##*/}:$2 in
    tt-parse:--emit) echo stream mlir text ;;
    tt-run:--emit) echo stream text ;;
    *:--emit) echo stream mlir cpp python ;;
    *:--arch) echo wormhole_b0 blackhole n150 n300 p100 p150 ;;
    *:--format) echo text json tap junit ;;
    *:--math-fidelity) echo lofi hifi2 hifi3 hifi4 ;;
    *:--numerics) echo device ideal ;;
    *:--print-after) "$1" --list-passes | cut -d ' ' -f 1 && echo all ;;
    *:--weight-dtype) echo bf16 bfp_bf8 bfp_bf4 ;;
    *:-O) echo 0 1 2 ;;
    esac
}

_ttpipe() {
    local word=$2 option=$3 choices
    # Bash makes a word of its own of the = in --option=value.
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word == = ]] && word=
    if [[ $word == -* ]]; then
        choices=$("$1" --help | sed -En 's/^  (-., )?(--[a-z0-9-]+).*/\2/p' | sort)
    else
        choices=$(_ttpipe_values "$1" "$option")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _ttpipe tt-parse tt-lower tt-run tt-diff tt-bisect tt-reduce tt-tune
