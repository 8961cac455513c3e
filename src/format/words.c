#include "format/words.h"

#include "base/memory.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

bool word_is_among(const char *list, const char *word)
{
    const size_t size = strlen(word);
    for (const char *at = list; size > 0 && !strchr(word, '|') && (at = strstr(at + 1, word));)
        if (at[-1] == '|' && at[size] == '|')
            return true;
    return false;
}

char *word_spelling(const char *text)
{
    char *folded = text_fold(text);
    const size_t size = folded ? strlen(folded) : 0;
    if (size > 1 && folded[size - 1] == '.' && !strchr(".-_ ", folded[size - 2]))
        folded[size - 1] = '\0';
    return folded;
}

static const char TICKS[] = "|✓|✔|✅|☑|√|ü|þ|"; /* the last two in Wingdings */

static const struct {
    const char *words;
    word_kind kind;
    cell value;
} MEANINGS[] = {
    {"|-|–|—|", WORD_BLANK},
    {"|??|n/a|null|nan|don't know|no sé|je ne sais pas|weiss nicht|unbekannt|inconnu|desconocido|"
     "#n/a|#div/0!|#value!|#ref!|#name?|#num!|#null!|",
     WORD_UNKNOWN},
    {"|sí|si|sì|oui|ja|sim|tak|da|да|так|ano|áno|igen|kyllä|ναι|evet|verdadero|vrai|wahr|vero|"
     "verdadeiro|waar|prawda|истина|+|☒|はい|כן|",
     WORD_ANSWER,
     {CELL_YES, 1}},
    {TICKS, WORD_ANSWER, {CELL_YES, 1}},
    {"|non|nein|não|nao|nee|nie|ne|nej|nei|нет|не|ні|nem|ei|όχι|οχι|hayır|hayir|nu|falso|faux|"
     "falsch|onwaar|fałsz|ложь|✗|✘|❌|☐|û|いいえ|לא|",
     WORD_ANSWER,
     {0, 1}},
    {"|usually|mostly|probablemente|probablement|wahrscheinlich|", WORD_ANSWER, {CELL_PROBABLY, 1}},
    {"|+/-|±|quizás|quizá|tal vez|a veces|"
     "peut-être|parfois|vielleicht|manchmal|forse|talvez|misschien|",
     WORD_ANSWER,
     {CELL_MAYBE, 1}},
    {"|rarely|probably_not|probablemente no|probablement pas|wahrscheinlich nicht|",
     WORD_ANSWER,
     {CELL_PROBABLY_NOT, 1}},
    {"|j|o|s|t|v|w|", WORD_INITIAL, {CELL_YES, 1}},
    {"|f|", WORD_INITIAL, {0, 1}},
};

word_sense word_meaning(const char *folded)
{
    word_sense found = {
        .kind = *folded ? WORD_OTHER : WORD_BLANK,
        .is_tick = word_is_among(TICKS, folded),
        .is_none = word_is_among(
            "|none|na|not applicable|nil|nothing|ninguno|ninguna|aucun|aucune|kein|keine|keiner|",
            folded),
        .is_missing = word_is_among("|na|not applicable|not available|varies|variable|", folded),
        .is_empty_box = word_is_among("|false|falso|faux|falsch|onwaar|fałsz|ложь|☐|", folded)};
    if (strlen(folded) == 1)
        found.letter = *folded;
    quantity number;
    if (cell_parse(&found.value, folded)) {
        found.kind = found.value.answers ? WORD_ANSWER : WORD_UNKNOWN;
    } else if (word_any_quantity(&number, folded) && !*number.unit &&
               (number.value == 0 || number.value == 1) && strlen(folded) <= 4) {
        found.kind = WORD_ANSWER; /* "1.0", as data frames write it */
        found.value = (cell){number.value == 1 ? CELL_YES : 0, 1};
    }
    for (size_t i = 0; found.kind == WORD_OTHER && i < COUNT_OF(MEANINGS); i++) {
        if (word_is_among(MEANINGS[i].words, folded)) {
            found.kind = MEANINGS[i].kind;
            found.value = MEANINGS[i].value;
        }
    }
    return found;
}

const char *const ROLE_NAMES[ROLES] = {
    "",        "answers",     "categories", "numbers", "lists",      "slots",    "name",
    "aliases", "description", "picture",    "kind_of", "popularity", "grown_up", "skip"};

role heading_role(const char *folded)
{
    static const char *const headings[ROLES] = {
        [ROLE_NAME] = "|name|names|thing|things|nombre|nom|naam|nome|nazwa|imię|namn|navn|имя|",
        [ROLE_ALIASES] =
            "|aliases|alias|also known as|aka|other names|synonyms|sinónimos|synonymes|synonyme|",
        [ROLE_DESCRIPTION] =
            "|description|descripción|descripcion|beschreibung|descrizione|descrição|",
        [ROLE_PICTURE] =
            "|picture|pictures|photo|image|img|emoji|foto|imagen|bild|immagine|imagem|",
        [ROLE_KIND] = "|kind_of|kind of|",
        [ROLE_POPULARITY] = "|popularity|popularidad|popularité|beliebtheit|",
        [ROLE_GROWN_UP] = "|grown_up|",
    };
    for (role each = ROLE_NAME; each < ROLE_SKIP; each++)
        if (word_is_among(headings[each], folded))
            return each;
    return ROLE_UNDECIDED;
}

static bool has_word_among(const char *list, const char *folded)
{
    char first[24];
    const char *space = strrchr(folded, ' ');
    snprintf(first, sizeof first, "%.*s", (int)strcspn(folded, " _:"), folded);
    return word_is_among(list, first) || (space && word_is_among(list, space + 1));
}

word_hint word_hint_of(const char *folded)
{
    if (word_is_among("|question|questions|trait|traits|feature|features|attribute|attributes|"
                      "pregunta|preguntas|rasgo|frage|fragen|merkmal|",
                      folded))
        return HINT_QUESTIONS;
    if (word_is_among(
            "|animal|child|pupil|student|person|character|species|fruit|plant|tree|item|"
            "object|word|first name|alumno|personaje|élève|prénom|prenom|personnage|tier|kind|"
            "vorname|schüler|",
            folded))
        return HINT_THINGS;
    if (has_word_among("|total|totals|sum|average|mean|count|suma|promedio|somme|moyenne|summe|"
                       "gesamt|durchschnitt|",
                       folded))
        return HINT_TOTAL;
    return has_word_among("|is|has|can|does|wears|lives|eats|lays|flies|swims|glasses|beard|bald|"
                          "hair|fur|feathers|legs|wings|colour|color|size|male|female|gender|"
                          "tiene|es|puede|gafas|pelo|lunettes|cheveux|hat|kann|ist|brille|haare|",
                          folded)
               ? HINT_TRAIT
               : HINT_NONE;
}

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

/* Appends digits to a number, and returns what follows them. */
static const char *add_digits(double *number, const char *text)
{
    for (; count_digits(text) > 0; text++)
        *number = 10 * *number + (*text - '0');
    return text;
}

static const char *read_whole(double *out, const char *text, char mark)
{
    const bool may_group = count_digits(text) >= 1 && count_digits(text) <= 3 && *text != '0';
    text = add_digits(out, text);
    while (may_group && *text && *text != mark && strchr(".,' ", *text) &&
           count_digits(text + 1) == 3)
        text = add_digits(out, text + 1);
    return text;
}

bool word_quantity(quantity *out, const char *text, char mark)
{
    enum { LONGEST = 40, LONGEST_UNIT = 12 };
    const char *after_minus = *text == '-' ? text + 1 : text_after(text, "−");
    const char *at = after_minus ? after_minus : text + (*text == '+');
    if (strlen(text) > LONGEST || count_digits(at + (*at == mark)) == 0)
        return false;
    double digits = 0, exponent = 0;
    at = read_whole(&digits, at, mark);
    if (*at == mark && count_digits(at + 1) > 0) {
        exponent -= (double)count_digits(at + 1);
        at = add_digits(&digits, at + 1);
    }
    const size_t sign = *at && (at[1] == '-' || at[1] == '+');
    if ((*at == 'e' || *at == 'E') && count_digits(at + 1 + sign) > 0) {
        double power = 0;
        const bool is_small = at[1] == '-';
        at = add_digits(&power, at + 1 + sign);
        exponent += is_small ? -power : power;
    }
    const double size = exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent);
    *out = (quantity){after_minus && size > 0 ? -size : size, at + (*at == ' ')};
    return isfinite(size) && strlen(out->unit) <= LONGEST_UNIT && !strpbrk(out->unit, "0123456789");
}

bool word_any_quantity(quantity *out, const char *text)
{
    return word_quantity(out, text, '.') || word_quantity(out, text, ',');
}

number_text word_of_number(double value)
{
    number_text made;
    snprintf(made.text, sizeof made.text, "%.15g", value);
    char *comma = strchr(made.text, ',');
    if (comma)
        *comma = '.';
    return made;
}
