#pragma once

#include "common/game/info/game_info.h"
#include "common/game/screens/stage_node.h"
#include "common/widgets/front_screen.h"

#include <QBoxLayout>

namespace petka {

/// A campaign, one chapter at a time: a path through the chapter's place, and the chosen stage's goals.
class StageMap : public FrontScreen {
    Q_OBJECT

public:
    StageMap(const GameInfo& game, PlayerProfile player, QWidget* parent);

    /// Turns to the stage's chapter, and gives the stage the keyboard.
    void goTo(int stage);
    void refresh() override { goTo(chosen_); }
    int chosen() const { return chosen_; }

signals:
    void playRequested(int stage);
    void preparationRequested();

protected:
    void arrange() override;
    void paint(QPainter& painter) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const std::vector<StageInfo>& stages() const { return game_.campaign.stages; }
    int chapter() const { return stages()[chosen_].chapter; }
    void buildHeader();
    void buildPanel();
    void buildNodes();
    void choose(int stage);
    void turnChapter(int by);
    /// The middle of a node of this chapter, counted from 0.
    QPointF placeOf(qsizetype node) const;

    const GameInfo& game_;
    PlayerProfile player_;
    MarkSheet marks_;
    int chosen_ = 0;
    int first_ = 0; ///< the first stage of the chapter on show
    int drawnChapter_ = 0;
    QList<StageNode*> nodes_;
    QWidget* header_ = new QWidget(this);
    Pill* previous_ = nullptr;
    Pill* next_ = nullptr;
    QLabel* chapterName_ = makeLabel("heading");
    QLabel* standing_ = makeLabel("note");
    Plate* panel_;
    PictureView* preview_ = new PictureView({}, 98);
    QLabel* stageName_ = makeLabel("cheer");
    QVBoxLayout* words_ = new QVBoxLayout;
    QWidget* goals_ = nullptr;
    Pill* play_ = nullptr;
};

} // namespace petka
