#compdef hunch
# Completion of hunch for zsh. The helpers share _hunch's local variables.

# Says what may follow the words in $1.
_hunch_describe() {
    subcommands=()
    specs=('(-)'{-h,--help}'[show the help]' '--db=[the database, or a postgresql:// URL]:FILE:_files')
    [[ -n $1 ]] || specs+=('(- *)'{-V,--version}'[show the version]')
    case $1 in
    # %COMMANDS%
    esac
}

# Any command would create a missing database, and a remote one may be slow to answer.
_hunch_decks() {
    local data=$XDG_DATA_HOME expl
    [[ $data == /* ]] || data=~/.local/share
    local file=${database:-${HUNCH_DB:-$data/hunch/hunch.db}}
    local -a decks=(@HUNCH_DECK_NAMES@)
    if [[ -f $file && -s $file ]]; then
        decks=(${(f)"$($program deck list --db $file 2>/dev/null | sed '1d; s/  .*//')"})
    fi
    _wanted decks expl deck compadd -a decks
}

_hunch_subcommands() {
    _describe -t commands command subcommands
}

_hunch() {
    local program=${${(Q)words[1]}/#\~\//$HOME/} database reached
    local -a subcommands specs
    local -i at last=1
    _hunch_describe ''
    for ((at = 2; at < CURRENT; at++)); do
        if [[ $words[at] == --db ]]; then
            database=${(Q)words[++at]}
        elif [[ $words[at] == --db=* ]]; then
            database=${(Q)words[at]#--db=}
        elif [[ -n ${(M)subcommands:#$words[at]:*} && (-z $reached || at -eq last+1) ]]; then
            reached=${reached:+$reached }$words[at]
            last=at
            _hunch_describe $reached
        fi
    done
    database=${database/#\~\//$HOME/}

    if [[ -z $reached ]]; then
        specs+=('*: :_hunch_subcommands')
    elif (($#subcommands && CURRENT == last + 1)); then
        specs+=(': :_hunch_subcommands')
    fi
    shift $((last - 1)) words
    ((CURRENT -= last - 1))
    _arguments -S $specs
}

_hunch "$@"
