#pragma once

#include "common/game/info/game_info.h"
#include "common/game/screens/stage_node.h"
#include "common/widgets/front_screen.h"

#include <QBoxLayout>

namespace petka {

/// A campaign's map. It shows one chapter's stages along a path, and the chosen stage's goals.
class StageMap : public FrontScreen {
    Q_OBJECT

public:
    StageMap(const GameInfo& game, PlayerProfile player, QWidget* parent);

    void goTo(int stage);
    void refresh() override { goTo(chosen_); }
    int chosen() const { return chosen_; }

signals:
    void playRequested(int stage);
    void showMeRequested(int stage);
    void preparationRequested();
    void storyRequested(int chapter);

protected:
    void arrange() override;
    void paint(QPainter& painter) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const std::vector<StageInfo>& stages() const { return game_.campaign.stages; }
    int chapter() const { return stages()[chosen_].chapter; }
    const Chapter& chapterInfo() const { return game_.campaign.chapters.at(chapter() - 1); }
    void buildHeader();
    void buildPanel();
    void buildNodes();
    void choose(int stage);
    void turnChapter(int by);
    QPointF centreOf(qsizetype node) const;

    const GameInfo& game_;
    PlayerProfile player_;
    MarkSheet marks_;
    int chosen_ = 0;
    int first_ = 0; ///< the index of the shown chapter's first stage
    int drawnChapter_ = 0;
    QList<StageNode*> nodes_;
    QWidget* header_ = new QWidget(this);
    Pill* previous_ = nullptr;
    Pill* next_ = nullptr;
    Pill* story_ = nullptr;
    QLabel* chapterName_ = makeLabel("heading");
    QLabel* standing_ = makeLabel("note");
    Plate* panel_;
    PictureView* preview_ = new PictureView({}, 98);
    QLabel* stageName_ = makeLabel("cheer");
    QVBoxLayout* words_ = makeLayout<QVBoxLayout>(nullptr, 2);
    QWidget* goals_ = nullptr;
    Pill* play_ = nullptr;
    Pill* showMe_ = nullptr;
};

} // namespace petka
