#pragma once

#include "app/shell/workshop/gallery.h"
#include "common/storage/family_shelf.h"

namespace petka::workshop {

/// Something that stands on the shelf: a stage of the family's, one of the player's drafts, or a sample. A
/// stage that has just been pasted or opened is Received.
struct ShelfItem {
    enum class Kind { Draft, Shelved, Sample, Received };

    Kind kind;
    const GameInfo* game;
    QString id;
    QString text;
    std::optional<family_shelf::Entry> entry{}; ///< Set if the kind is Shelved.

    /// Returns the player's drafts, the family's stages and the samples, in that order.
    static std::vector<ShelfItem> allFor(const PlayerProfile& player, std::span<const GameInfo> games);

    /// `stage` has to name one of `games`.
    static ShelfItem of(Kind kind, const Stage& stage, std::span<const GameInfo> games);

    /// Throws StageError if the text is faulty.
    Stage stage() const { return entry ? entry->stage() : parseStage(text.toStdString()); }
    /// `news` has the ids of the stages of which `reader` has had word.
    Exhibit exhibit(const PlayerProfile& reader, const QSet<QString>& news) const;
};

} // namespace petka::workshop
