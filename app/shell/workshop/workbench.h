#pragma once

#include "common/core/history.h"
#include "common/game/info/game_info.h"
#include "common/game/kit/settings.h"
#include "common/widgets/worker.h"

namespace petka::workshop {

/// The stage that is being edited. It keeps every earlier state for Undo, saves each change as the player's
/// draft, and looks for faults on another thread.
class Workbench : public QObject {
    Q_OBJECT

public:
    using Stroke = std::function<void(Grid&, char symbol)>;

    /// The draft with the id `draft` is first saved at the first change.
    Workbench(const GameInfo& game, PlayerProfile maker, QString draft, Document document);

    const GameInfo& game() const { return game_; }
    const Kit& kit() const { return game_.kit(); }
    const PlayerProfile& maker() const { return maker_; }
    const Document& document() const { return document_; }
    /// Returns the index of the layer that strokes change.
    int layer() const { return layer_; }
    Grid grid() const { return document_.grid(kit().map, layer_); }
    void showLayer(int layer);

    /// Paints a part of a stroke. Returns false if the brush has no symbol left.
    bool paint(const Brush& brush, const Stroke& stroke);
    /// Makes one step of Undo out of all that has been painted since the last step.
    void commit();
    /// Changes the document in one step of Undo.
    void change(const Edit& edit);
    /// Adds a copy of the present wave after it, and shows the copy.
    void addWave();
    void removeLayer();

    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }
    void undo();
    void redo();

    /// Returns the fault that the latest finished check has found.
    const std::optional<StageError>& fault() const { return fault_; }
    /// Returns where that fault lies, if it is in a layer.
    std::optional<Document::Spot> faultSpot() const {
        return fault_ ? document_.spotOf(fault_->line(), kit().map) : std::nullopt;
    }
    /// Checks the stage at once, and returns it signed by its maker, or nothing if it has a `fault`.
    std::optional<Stage> playableStage();
    void discardDraft() const;

signals:
    /// A part of a stroke has changed the grid, which was `before`.
    void painted(const petka::workshop::Grid& before);
    /// Anything may have changed, other than by a stroke.
    void replaced();
    /// A step of Undo has been made, undone or redone.
    void stepped();
    void checked();

private:
    void followHistory();
    void check();

    const GameInfo& game_;
    PlayerProfile maker_;
    QString draft_;
    History<Document> history_;
    Document document_ = history_.now();
    int layer_ = 0;
    std::optional<StageError> fault_;
    Worker checker_;
};

/// Returns a stage as the start of a new one: without what ties it to a campaign or a maker, and with this
/// name.
Document copyOf(const Stage& stage, const QString& name);

} // namespace petka::workshop
