#pragma once

#include "common/widgets/card.h"

namespace petka {

/// Makes a card that asks before something is lost. Cancel has the focus, and only `confirm` runs `action`.
/// `addSubject` may show, below the title, who or what the question is about.
Card* makeQuestionCard(Text title, Text loss, Text confirm, std::function<void()> action,
                       const std::function<void(Card&)>& addSubject = {});

} // namespace petka
