#include "common/ui/result_card.h"

#include "common/core/steps.h"
#include "common/ui/settings.h"

namespace petka {

Card* makeResultCard(GameForm& form, Text headline, Text remark, const std::vector<Figure>& figures) {
    form.cards().close("pause");
    form.cards().close("help");
    auto* card = new Card("result", std::move(headline), Card::kMedium);
    card->addText(std::move(remark));
    card->addFigures(figures);
    card->guard();
    return card;
}

Record recordOf(const Status& status) {
    return {status.outcome == Outcome::Won, status.score, qRound(1000 * secondsIn(status.steps))};
}

void addBest(GameForm& form, Card& card, const std::optional<Record>& record) {
    const GameInfo& game = form.info();
    const ModeInfo& mode = *game.mode(form.launch().mode);
    // Records and the home page then show this mode, however its round was started.
    if (!form.launch().watch)
        form.profile().set(settings::lastMode(game.id), mode.id);
    const bool worthKeeping = record && !form.launch().watch && (record->won || record->score > 0);
    if (worthKeeping && game.records(mode).add(form.profile(), *record)) {
        card.addText([] { return "★  " + GameForm::tr("A new record!") + "  ★"; }, "cheer");
        form.sound().play(tune(Timbre::Bell, 784, {0, 4, 7, 12, 7, 12, 19}, 70, 0.2));
    } else if (!game.best(form.profile(), mode).isEmpty()) {
        card.addText([&form, &mode] { return form.info().best(form.profile(), mode); }, "note");
    }
}

void addWayOut(GameForm& form, Card& card) {
    QPushButton* button =
        card.addButton([] { return GameForm::tr("New Game"); }, [&form] { form.newRound(); });
    card.setEscape([button] { button->click(); });
}

} // namespace petka
