#pragma once

#include "common/storage/records.h"
#include "common/widgets/widgets.h"

namespace petka {

class GameForm;

/// A column of the How to Play card.
struct HelpTopic {
    Text heading;
    Text body;
    Picture picture;
    QStringList controls{}; ///< The ids of the controls whose keys are shown below the text.
};

/// How the screens present a mode or a stage.
struct ModeInfo {
    QString id;
    Text title;
    Text detail;
    Ranking ranking = Ranking::Points;
    /// Whether an unfinished round is saved for later, rather than abandoned, when another round starts.
    bool longRun = false;
    /// Whether the mode is for two people, who are chosen before the round starts.
    bool forTwo = false;
    /// The picture on the mode's own title-screen tile, or a stage's preview on the map. Null if it has none.
    Picture picture{};
    /// Returns a record's result as a short text, such as "120 points". If null, a default wording is used.
    std::function<QString(const Record&)> describe{};
    bool secondMayJoin = false;    ///< A second player can join in the middle of a round.
    bool againstComputer = false;  ///< The records name the computer as the opponent.
    bool staged = false;           ///< The mode has hit stops and a slow last blow, as a stage has.
    std::vector<HelpTopic> help{}; ///< A page of help of the mode's own.
    /// Opens the mode's own card of choices, which then starts the round. If null, its tile starts it.
    void (*openStartCard)(GameForm&) = nullptr;
};

} // namespace petka
