# shellcheck shell=bash
# Completion of hunch for bash 3.2 and later. The helpers share _hunch's local variables.

# Says what may follow the words in $1. An option that takes a value is --name=OFFER.
_hunch_describe() {
    subcommands=() options=(--help --db=FILES) operand=NOTHING most_operands=0
    [[ $1 ]] || options+=(--version)
    case $1 in
    # %COMMANDS%
    esac
}

# Any command would create a missing database, and a remote one may be slow to answer.
_hunch_decks() {
    local data=${XDG_DATA_HOME-}
    [[ $data == /* ]] || data=~/.local/share
    local file=${database:-${HUNCH_DB:-$data/hunch/hunch.db}}
    if [[ -f $file && -s $file ]]; then
        "${words[0]}" deck list --db "$file" 2>/dev/null | sed '1d; s/  .*//'
    else
        printf '%s\n' @HUNCH_DECK_NAMES@
    fi
}

# Takes the words before the cursor's, without quotes. Bash also splits them at = and :.
_hunch_read_words() {
    local word previous=
    for word in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
        [[ $word != \~/* ]] || word=$HOME${word#\~}
        word=${word//[\\\"\']/}
        if [[ $word == : || $previous == : ]]; then
            words[${#words[@]} - 1]+=$word
        elif [[ $word != = ]]; then
            words+=("$word")
        fi
        previous=$word
    done
}

# Sets `offer` to what the option in $1 takes, or fails if it takes nothing.
_hunch_find_value() {
    local option
    for option in "${options[@]}"; do
        [[ $option == "$1="* ]] && offer=${option#*=} && return
    done
    return 1
}

# Offers the lines of standard input. `compgen -W` would expand what is in a deck's name.
_hunch_offer_lines() {
    local line
    while IFS= read -r line; do
        [[ $line && $line == "${current//\\/}"* ]] || continue
        [[ ${COMP_WORDS[COMP_CWORD]} == [\"\']* ]] || printf -v line %q "$line"
        COMPREPLY+=("$line")
    done
}

_hunch_offer() {
    case $1 in
    NOTHING) ;;
    FILES) compopt -o default 2>/dev/null || _hunch_offer_lines < <(compgen -f -- "$current") ;;
    DECKS) _hunch_offer_lines < <(_hunch_decks) ;;
    *) _hunch_offer_lines <<<"${1//|/$'\n'}" ;;
    esac
}

_hunch() {
    local IFS=$' \t\n' current=$2 words=() word path='' database='' offer='' waiting=''
    local subcommands options operand most_operands
    COMPREPLY=()
    _hunch_read_words
    _hunch_describe ''
    for word in "${words[@]:1}"; do
        if [[ $waiting ]]; then
            [[ $waiting != --db ]] || database=$word
            waiting=
        elif [[ $word == -* ]]; then
            _hunch_find_value "$word" && waiting=$word
            [[ ! $path ]] || subcommands=()
        elif [[ " ${subcommands[*]-} " == *" $word "* ]]; then
            path=${path:+$path }$word
            _hunch_describe "$path"
        elif ((most_operands > 0)); then
            most_operands=$((most_operands - 1))
        fi
    done

    if [[ $waiting ]]; then
        _hunch_offer "$offer"
    elif [[ $current != -* && ${#subcommands[@]} -gt 0 ]]; then
        _hunch_offer_lines < <(printf '%s\n' "${subcommands[@]}")
    elif [[ $current != -* && $most_operands != 0 ]]; then
        _hunch_offer "$operand"
    else
        _hunch_offer_lines < <(printf '%s\n' "${options[@]%%=*}")
    fi
}

complete -F _hunch hunch
