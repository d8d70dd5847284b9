#pragma once

#include "app/shell/catalog.h"

#include <QComboBox>

namespace petka {

/// A list of the games whose index is that of the catalog, set to `first` unless that is null.
inline QComboBox* makeGameChooser(const GameInfo* first) {
    auto* chooser = new QComboBox;
    for (const GameInfo& game : catalog()) {
        const int index = chooser->count();
        chooser->addItem({});
        whenTranslated(chooser, [chooser, index, &game] { chooser->setItemText(index, game.title()); });
        if (&game == first)
            chooser->setCurrentIndex(index);
    }
    setSpokenName(chooser, PHRASE("Preferences", "Game"));
    return chooser;
}

} // namespace petka
