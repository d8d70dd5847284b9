#include "common/game/result_card.h"

#include "common/core/steps.h"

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

std::vector<Figure> pointsAndTime(const Status& status) {
    return {{PHRASE("Round", "Points"), verbatim(QString::number(status.score))},
            {PHRASE("Round", "Time"), verbatim(minutesAndSeconds(status.steps / kStepsPerSecond))}};
}

void addBest(GameForm& form, Card& card, bool newBest) {
    const GameInfo& game = form.info();
    const ModeInfo& mode = *game.mode(form.launch().mode);
    if (newBest) {
        card.addText([] { return "★  " + PHRASE("Round", "A new record!")() + "  ★"; }, "cheer");
        form.sound().play(tune(Timbre::Bell, 784, {0, 4, 7, 12, 7, 12, 19}, 70, 0.2));
    } else if (!game.best(form.profile(), mode).isEmpty()) {
        card.addText([&form, &mode] { return form.info().best(form.profile(), mode); }, "note");
    }
}

void addPlayAgain(GameForm& form, Card& card, Text caption) {
    card.addButton(std::move(caption), [&form] {
        Launch again = form.launch().withNewSeed();
        again.fromCard = true;
        form.start(again);
    });
}

void addWayOut(GameForm& form, Card& card) {
    QPushButton* button = card.addButton(PHRASE("Round", "New Game"), [&form] { form.newRound(); });
    card.setEscape([button] { button->click(); });
}

} // namespace petka
