#include "common/widgets/question_card.h"

namespace petka {

Card* makeQuestionCard(Text title, Text loss, Text confirm, std::function<void()> action,
                       const std::function<void(Card&)>& addSubject) {
    auto* card = new Card("question", std::move(title), Card::kNarrow + 80);
    card->avoidPointer();
    if (addSubject)
        addSubject(*card);
    card->addText(std::move(loss));
    card->addButton(Symbol::Back, PHRASE("Round", "Cancel"));
    card->addButton(Symbol::Tick, std::move(confirm), std::move(action));
    return card;
}

} // namespace petka
