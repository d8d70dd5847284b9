#include "common/game/cards/ready_card.h"

#include "common/game/cards/result_card.h"
#include "common/game/screens/goal_list.h"

namespace petka {

Card* makeReadyCard(GameForm& form) {
    const ModeInfo& mode = *form.info().mode(form.launch().mode);
    auto* card = new Card("ready", mode.title, Card::kNarrow + 80);
    addGoals(form, *card);
    form.addKeySummary(*card);
    //: A button. It starts a round once the player has read the goals.
    card->addButton(PHRASE("Round", "Start"));
    addWayBack(form, *card);
    return card;
}

void addGoals(const GameForm& form, Card& card) {
    const GameInfo& game = form.info();
    if (const std::optional<int> stage = game.stageOf(form.launch().mode))
        card.addWidget(makeGoalList(game.theme, game.campaign.stages[*stage]));
    else
        card.addText(game.mode(form.launch().mode)->detail);
}

} // namespace petka
