#pragma once

#include "common/widgets/card.h"

namespace petka {

/// Asks before something is lost. Cancel is the default, and `action` runs only after a press of `confirm`.
Card* makeQuestionCard(Text title, Text loss, Text confirm, std::function<void()> action);

} // namespace petka
