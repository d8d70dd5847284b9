#pragma once

#include "app/shell/workshop/advice_strip.h"
#include "app/shell/workshop/brush_bar.h"
#include "app/shell/workshop/map_editor.h"
#include "common/game/verdict.h"
#include "common/widgets/front_screen.h"

#include <QButtonGroup>

namespace petka::workshop {

/// The stage editor: the map, with the tools at its left, the settings at its right and the brushes below.
class EditorScreen : public FrontScreen {
    Q_OBJECT

public:
    /// `cards` lies over the screen, and has to outlive it.
    EditorScreen(std::unique_ptr<Workbench> bench, std::span<const GameInfo> games, Sound& sound,
                 CardStack& cards);
    ~EditorScreen() override;
    Q_DISABLE_COPY_MOVE(EditorScreen)

    Workbench& bench() const { return *bench_; }
    MapEditor& map() const { return *map_; }
    /// Asks for a try of the stage, or else points at its fault.
    void play();
    /// Shows the path of the maker's try, and remembers a pass for the shelf.
    void noteTry(const Trail& trail, const std::optional<Finish>& pass);

signals:
    void tryRequested(const petka::Stage& stage);
    void copyRequested(const petka::Stage& stage);
    void shelved(const QString& id);

protected:
    void arrange() override;
    void paint(QPainter& /*painter*/) override {}
    void keyPressEvent(QKeyEvent* event) override;

private:
    // The layout: editor_screen_bars.cpp.
    QLayout* makeTopBar();
    QLayout* makeToolBar();
    QLayout* makePageBar();

    void chooseTool(Tool tool);
    void followBrush();
    void followHistory();
    void openSettings(Page page, const Text& title);
    /// Returns the stage if it can be played. Otherwise it opens a card with the fault.
    std::optional<Stage> stageOrFault();
    /// Shows the fault's cell, and takes the brush that would mend it.
    void startMending();
    void askForName();
    void askComputer();
    void shelve();
    void offerMore();
    bool runShortcut(const QKeyEvent& event);

    std::unique_ptr<Workbench> bench_;
    std::span<const GameInfo> games_;
    Sound& sound_;
    CardStack& cards_;
    QWidget* sheet_ = new QWidget(this);
    MapEditor* map_ = new MapEditor(*bench_);
    BrushBar* brushes_ = new BrushBar(*bench_, cards_);
    AdviceStrip* advice_ = new AdviceStrip(*bench_);
    QButtonGroup* tools_ = new QButtonGroup(this);
    Pill* name_ = new Pill(kWorkshopTheme, {});
    Pill* undo_ = makeToolButton("undo", Symbol::Undo, PHRASE("Hive", "Undo"));
    Pill* redo_ = makeToolButton("redo", Symbol::Redo, PHRASE("Hive", "Redo"));
    std::optional<Finish> pass_; ///< The maker's latest pass, which holds only while the content is the same.
    Worker computer_;
};

} // namespace petka::workshop
