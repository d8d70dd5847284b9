// Show Me: the computer solves the puzzle, and then hands it back to the player.

#include "common/game/cards/result_card.h"
#include "games/hive/view/hive_form.h"

namespace petka::hive {

void HiveForm::showMe(int stage) {
    start({info().setupOf(info().campaign.stages[stage].mode.id), &showingHost(), Launch::Origin::Again});
}

void HiveForm::askToShowMe() {
    const auto show = [this] { playWith(showingHost()); };
    if (level_->attempt().hints().taken > 0)
        show();
    else
        ask(PHRASE("Hive", "Show the solution?"),
            PHRASE("Hive", "It counts as a hint. Your own moves are kept."), PHRASE("Stages", "Show Me"),
            show);
}

void HiveForm::playWith(Host& host) {
    Puzzle puzzle = level_->puzzle();
    puzzle.host = &host;
    play(puzzle);
}

void HiveForm::inviteToPlay() {
    if (const std::optional<int> stage = campaignIndex()) {
        cards().open(makeYourTurnCard(*this, *stage));
    } else {
        playWith(rankedHost());
        level_->announce(PHRASE("Stages", "Now it is your turn")());
    }
}

} // namespace petka::hive
