#pragma once

#include "app/shell/home/player_cards.h"

class QMimeData;

namespace petka {

/// What the cards for exporting and importing progress need.
struct MovingContext {
    PlayerCardContext desk;
    /// Saves and deletes all game forms, which hold a copy of some progress.
    std::function<void()> closeGames;
};

/// Asks whose progress to export, and to which file.
void offerExport(const MovingContext& context);
/// Asks for a file, and then shows what importing it would bring.
void offerImport(const MovingContext& context);

/// Whether a dropped file or pasted text is exported progress.
bool holdsExport(const QMimeData& content);
/// Returns a function that shows what importing a dropped file or pasted text would bring.
std::function<void(const MovingContext&)> importOf(const QMimeData& content);

} // namespace petka
