#include "guess/tuning.h"

#include <string.h>

const tuning USUAL_TUNING = {
    .prediction_answers = 1.35F,
    .erratic_boost = 0.55F,
    .related_share = 0.4F,
    .prediction_pull = 0.17F,
    .lean_correction = 1.6F,
    .sharpness = 1.28F,
    .shift = 0.05F,
    .dissent_shrink = 0.75F,
    .dissent_lift = 2,
    .dissent_penalty = 0.7F,

    .yes_against_deck = 0.01F,
    .no_against_deck = 0.1F,
    .style_shift = {-0.6F, 0, 1.25F},
    .style_prior = {1, 1, 1.25F, 0.9F},
    .faithful_yes = {0.035F, 0.11F, 0.5F, 0.9F, 0.965F},
    .consensus_odds = 30,
    .consensus_yes = {0.025F, 0.2F, 0.58F, 0.87F, 0.97F},
    .unsure = {0.25F, 1, 1, 0.7F, 0.16F},
    .telling_unsures = 3,
    .hedge_odds = 3,

    .shift_spread = 1,
    .slope_spread = 0.35F,
    .settling = 0.7F,
    .belief_answers = 3,
    .borrowed_answers = 0.9F,
    .lent_share = 0.9F,
    .lender_softening = 0.4F,
    .game_gain = 0.15F,
    .taught_prior = 3.3F,

    .sure_enough = {0.7F, 0.93F, 0.77F, 0.55F},
    .win_bits = 20,
    .opening_slack = 0.35F,
    .stranger_odds = 0.05F,
    .general_enough = 0.15F,
    .no_of_member = 0.35F,
    .close_of_kin = 0.1F,
    .skips_implied = true,
};

tuning tuning_for_consensus(const tuning *usual)
{
    tuning made = *usual;
    made.style_prior[STYLE_FAITHFUL] *= usual->consensus_odds;
    memcpy(made.faithful_yes, usual->consensus_yes, sizeof made.faithful_yes);
    return made;
}
