# Completion of hunch for fish.

# The words before the cursor's, from the command's name on.
function __hunch_words
    set -l words (commandline -opc)[2..-1]
    while string match -qr -- '^(-|help$)' "$words[1]"
        test "$words[1]" = --db; and set -e words[1]
        set -e words[1]
    end
    string join \n -- $words
end

function __hunch_follows
    set -l words (__hunch_words)
    test "$words" = "$argv"
end

# A name of two words wins over its first word alone.
function __hunch_runs
    set -l words (__hunch_words)
    set -l name "$words[1] $words[2]"
    contains -- $name $__hunch_commands; or set name "$words[1]"
    test "$name" = "$argv"
end

# Any command would create a missing database, and a remote one may be slow to answer.
function __hunch_decks
    set -l data ~/.local/share
    string match -q -- '/*' "$XDG_DATA_HOME"; and set data $XDG_DATA_HOME
    set -l file $data/hunch/hunch.db
    test -n "$HUNCH_DB"; and set file $HUNCH_DB
    set -l words (commandline -opc | string replace -r -- '^--db=' '--db\n' | string replace -r '^~/' ~/)
    set -l at (contains -i -- --db $words); and set file $words[(math $at + 1)]
    if test -f "$file"; and test -s "$file"
        $words[1] deck list --db $file 2>/dev/null | sed '1d; s/  .*//'
    else
        string join \n @HUNCH_DECK_NAMES@
    end
end

set -g __hunch_commands
complete -c hunch -f
complete -c hunch -s h -l help -d 'show the help'
complete -c hunch -l db -r -F -d 'the database, or a postgresql:// URL'
complete -c hunch -n '__hunch_follows ""' -s V -l version -d 'show the version'
# %COMMANDS%
