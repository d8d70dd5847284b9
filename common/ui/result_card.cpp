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

} // namespace petka
