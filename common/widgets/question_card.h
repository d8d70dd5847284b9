#pragma once

#include "common/widgets/card.h"

namespace petka {

/// Makes a card that asks before something is lost, with a Cancel button and a `confirm` button that runs
/// `action`. If set, `addSubject` is called to add, below the title, who or what the question is about.
Card* makeQuestionCard(Text title, Text loss, Text confirm, std::function<void()> action,
                       const std::function<void(Card&)>& addSubject = {});

} // namespace petka
