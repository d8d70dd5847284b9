#include "common/ui/result_card.h"

namespace petka {

Card* makeResultCard(GameForm& form, Text headline, Text remark, const std::vector<Figure>& figures) {
    form.cards().close("pause");
    auto* card = new Card("result", std::move(headline), Card::kMedium);
    card->addText(std::move(remark));
    card->addFigures(figures);
    card->guard();
    return card;
}

void addWayOut(GameForm& form, Card& card) {
    QPushButton* button =
        card.addButton([] { return GameForm::tr("New Game"); }, [&form] { form.newRound(); });
    card.setEscape([button] { button->click(); });
}

} // namespace petka
