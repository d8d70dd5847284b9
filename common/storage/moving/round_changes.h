#pragma once

#include "common/storage/moving/import.h"

namespace petka::moving {

/// What an import does to the files of waiting rounds.
struct RoundChanges {
    /// The rounds that are new here, or have been played further, each after the path of its file.
    std::vector<std::pair<QString, SavedRound>> written{};
    /// The paths of the rounds that have ended on the other computer.
    QStringList removed{};

    static RoundChanges of(const Bundle& bundle, const ImportPlan& plan, const QDir& profile,
                           const Household& here);

    bool empty() const { return written.empty() && removed.isEmpty(); }
    /// Throws MoveError if a file cannot be written or removed.
    void save() const;
};

} // namespace petka::moving
