// The result card of a real-time round.

#include "common/game/cards/continue_card.h"
#include "common/game/real_time_form.h"

namespace petka {
namespace {

constexpr int kLossesBeforeOffer = 3;

} // namespace

void RealTimeForm::showResult() {
    if (!launch().host->showsResult())
        return;
    const std::optional<int> index = campaignIndex();
    if (index && launch().host->shows()) {
        cards().open(makeYourTurnCard(*this, *index));
        return;
    }
    const Verdict& verdict = runner_.verdict();
    Summary summary = view_->summary(verdict.finish.result);
    if (summary.scene.isNull())
        summary.scene = playfield_->snapshot();
    if (const std::optional<Measure>& measure = launch().setup.conditions().measure;
        measure && !mode().forTwo)
        summary.figures = {
            {PHRASE("Cup", "Result"), [kind = *measure, merit = verdict.finish.result.sides.front().merit] {
                 return meritInWords(kind, merit);
             }}};
    Card* card = makeResultCard(*this, verdict, summary);
    if (const QString id = runner_.secondChance(); !id.isEmpty())
        card->addButton(Symbol::Flag, summary.secondChance, [this, id] {
            continueRound(*this, id);
            cards().close("pause");
        });
    if (summary.decorate)
        summary.decorate(*card);
    launch().host->addNextRounds(*this, *card, verdict,
                                 stage() != nullptr ? PHRASE("Stages", "Again") : summary.again);
    if (stage() == nullptr && summary.newGame)
        card->addStayingButton(Symbol::Plus, summary.newGame, [this] { openStartCard(); });
    // A mode that is played for points always ends in a loss, which is no reason to offer help.
    if (launch().host->saves() && !launch().setup.isLooseStage() &&
        (index || mode().againstComputer || mode().ranking == Ranking::Speed))
        offerHelp(*card, index);
    addWayBack(*this, *card);
    cards().open(card);
}

void RealTimeForm::offerHelp(Card& result, std::optional<int> stage) {
    int& losses = lossesInRow_[launch().mode()];
    losses = runner_.verdict().won ? 0 : losses + 1;
    if (stage && runner_.verdict().finish.result.mark() != kTopMark)
        result.addStayingButton(Symbol::Eye, PHRASE("Stages", "Show Me"),
                                [this, index = *stage] { showMe(index); });
    if (losses != kLossesBeforeOffer)
        return;
    result.addText(stage ? PHRASE("Stages", "A tough one! Watch the computer play it, or pick an aid.")
                         : PHRASE("Stages", "A tough one! An aid may help."),
                   "cheer");
    result.addStayingButton(Symbol::Aid, PHRASE("Aids", "Aids"), [this] { showAids(); });
}

} // namespace petka
