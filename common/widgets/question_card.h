#pragma once

#include "common/widgets/card.h"

namespace petka {

/// Asks before something is lost. Cancel has the focus, no button opens under the pointer, and `action` runs
/// only after a press of `confirm`.
/// `addSubject` may show, below the title, who or what the question is about.
Card* makeQuestionCard(Text title, Text loss, Text confirm, std::function<void()> action,
                       const std::function<void(Card&)>& addSubject = {});

} // namespace petka
