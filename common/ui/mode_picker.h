#pragma once

#include "common/ui/game_form.h"

#include <QButtonGroup>

namespace petka {

/// A radio button and a line of detail for each mode of a game, set to the one that was played last.
class ModePicker : public QWidget {
public:
    explicit ModePicker(GameForm& form);

    /// Remembers the choice and makes a round of it.
    Launch launch() const;

private:
    GameForm& form_;
    QButtonGroup group_;
};

} // namespace petka
