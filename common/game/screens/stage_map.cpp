#include "common/game/screens/stage_map.h"

#include "common/game/screens/goal_list.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/storage/progress.h"
#include "common/widgets/stamp_view.h"

namespace petka {
namespace {

constexpr double kLeastPanelHeight = 118;
constexpr double kMargin = 12;
constexpr qsizetype kMostInRow = 7;

} // namespace

StageMap::StageMap(const GameInfo& game, PlayerProfile player, QWidget* parent)
    : FrontScreen(parent), game_(game), player_(std::move(player)), marks_(game.marks(player_.values())),
      panel_(new Plate(game.theme.panel, this)) {
    setObjectName("map");
    setSpokenName(this, game.campaign.title);
    setStyleSheet(styleSheetFor(game.theme));
    buildHeader();
    buildPanel();
    whenTranslated(this, [this] {
        if (isVisible())
            choose(chosen_);
    });
}

void StageMap::buildHeader() {
    previous_ = new Pill(game_.theme, {}, Symbol::Previous);
    next_ = new Pill(game_.theme, {}, Symbol::Next);
    setSpokenName(previous_, PHRASE("Stages", "Previous chapter"));
    setSpokenName(next_, PHRASE("Stages", "Next chapter"));
    connect(previous_, &QAbstractButton::clicked, this, [this] { turnChapter(-1); });
    connect(next_, &QAbstractButton::clicked, this, [this] { turnChapter(1); });

    auto* plate = new Plate(game_.theme.panel);
    plate->setFixedWidth(410);
    chapterName_->setWordWrap(true);
    chapterName_->setAlignment(Qt::AlignHCenter);
    standing_->setWordWrap(true);
    standing_->setAlignment(Qt::AlignHCenter);
    stageName_->setWordWrap(true);
    auto* names = makeLayout<QVBoxLayout>(plate, 0, {6, 3, 6, 5});
    names->addWidget(chapterName_);
    names->addWidget(standing_);

    auto* middle = makeLayout<QHBoxLayout>(nullptr, 2);
    middle->addWidget(previous_);
    middle->addWidget(plate);
    middle->addWidget(next_);
    auto* grid = new QGridLayout(header_);
    grid->setContentsMargins({});
    grid->addWidget(makeBackButton(game_.theme, PHRASE("Round", "Back")), 0, 0, Qt::AlignLeft);
    grid->addLayout(middle, 0, 1);
    auto* corner = makeLayout<QHBoxLayout>(nullptr, 0);
    story_ = new Pill(game_.theme, {}, Symbol::Book);
    story_->setObjectName("story");
    setSpokenName(story_, PHRASE("Stages", "The chapter's story"));
    connect(story_, &QAbstractButton::clicked, this, [this] { emit storyRequested(chapter()); });
    corner->addWidget(story_);
    if (game_.campaign.preparation) {
        auto* prepare = new Pill(game_.theme, game_.campaign.preparation);
        prepare->setObjectName("prepare");
        connect(prepare, &QAbstractButton::clicked, this, &StageMap::preparationRequested);
        corner->addWidget(prepare);
    }
    corner->addWidget(new FullScreenExit(game_.theme, this));
    grid->addLayout(corner, 0, 2, Qt::AlignRight);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
}

void StageMap::buildPanel() {
    preview_->setFixedWidth(150);
    play_ = new Pill(game_.theme, PHRASE("Stages", "Play"), Symbol::Play);
    play_->makeMain();
    play_->setTextSize(20);
    connect(play_, &QAbstractButton::clicked, this, [this] { emit playRequested(chosen_); });
    showMe_ = new Pill(game_.theme, PHRASE("Stages", "Show Me"), Symbol::Eye);
    connect(showMe_, &QAbstractButton::clicked, this, [this] { emit showMeRequested(chosen_); });
    auto* buttons = makeLayout<QVBoxLayout>(nullptr, 0);
    buttons->addStretch();
    buttons->addWidget(play_, 0, Qt::AlignHCenter);
    buttons->addWidget(showMe_, 0, Qt::AlignHCenter);
    buttons->addStretch();
    words_->addStretch();
    words_->addWidget(stageName_);
    words_->addStretch();
    auto* row = makeLayout<QHBoxLayout>(panel_, 14, {10, 4, 14, 4});
    row->addWidget(preview_);
    row->addLayout(words_, 1);
    row->addLayout(buttons);
}

void StageMap::goTo(int stage) {
    marks_ = game_.marks(player_.values());
    chosen_ = stage;
    if (std::exchange(drawnChapter_, chapter()) != chapter())
        setBackdrop(chapterInfo().backdrop);
    setFocusProxy(nullptr);
    const bool hadFocus = isAncestorOf(window()->focusWidget()) || hasFocus();
    if (hadFocus)
        setFocus();
    buildNodes();
    choose(stage);
    if (hadFocus)
        setFocus();
}

void StageMap::buildNodes() {
    discard(std::exchange(nodes_, {}));
    first_ = static_cast<int>(std::ranges::find(stages(), chapter(), &StageInfo::chapter) - stages().begin());
    const int end = first_ + static_cast<int>(std::ranges::count(stages(), chapter(), &StageInfo::chapter));
    QWidget* before = next_;
    for (int stage = first_; stage < end; ++stage) {
        auto* node = new StageNode(game_.theme, stages()[stage].mode.title,
                                   {stage + 1, marks_.mark(stage), marks_.isOpen(stage), stage == end - 1,
                                    progress::isAided(player_.values(), game_.id, stages()[stage].key)},
                                   this);
        connect(node, &Tile::reached, this, [this, stage] { choose(stage); });
        connect(node, &QAbstractButton::clicked, this, [this, stage] {
            if (stage == chosen_)
                play_->click();
            else
                choose(stage);
        });
        node->show();
        setTabOrder(std::exchange(before, node), node);
        nodes_ << node;
    }
    previous_->setEnabled(first_ > 0);
    next_->setEnabled(end < marks_.size());
}

void StageMap::choose(int stage) {
    chosen_ = stage;
    const StageInfo& info = stages()[stage];
    // Only the chosen node is a Tab stop; the arrow keys move among the nodes.
    for (StageNode* node : std::as_const(nodes_))
        node->setFocusPolicy(node == nodes_[stage - first_] ? Qt::StrongFocus : Qt::ClickFocus);
    setFocusProxy(nodes_[stage - first_]);

    chapterName_->setText(QString("%1. %2").arg(chapter()).arg(chapterInfo().name()));
    const MarkSheet book = marks_.bookOf(stage);
    standing_->setText(standingOf(book));
    const bool open = marks_.isOpen(stage);
    const int mark = marks_.mark(stage);
    stageName_->setText(
        info.mode.title() +
        (mark == kNoMark
             ? QString()
             : "  ·  " + markInWords(mark, progress::isAided(player_.values(), game_.id, info.key))));
    preview_->setPicture(open && info.mode.picture ? info.mode.picture : chapterInfo().backdrop);
    delete goals_;
    if (open) {
        goals_ = makeGoalList(game_.theme, info, progress::bestResult(player_.values(), game_.id, info.key));
    } else {
        QLabel* reason = makeParagraph(
            book.isOpen(book.first())
                ? PHRASE("Stages", "Locked. Pass the stages before it, and the last one of each chapter.")
                : game_.campaign.bookOf(stage).howToOpen,
            "");
        reason->setAlignment(Qt::AlignLeft);
        goals_ = reason;
    }
    words_->insertWidget(2, goals_);
    goals_->show(); // At once, since the panel's height depends on it.
    story_->setVisible(!chapterInfo().story.empty() && marks_.isOpen(first_));
    play_->setEnabled(open);
    showMe_->setEnabled(open);
    rezoom();
}

void StageMap::turnChapter(int by) {
    const int wanted = chapter() + by;
    const auto first = std::ranges::find(stages(), wanted, &StageInfo::chapter);
    if (first == stages().end())
        return;
    const auto stage = static_cast<int>(first - stages().begin());
    const int suggested = marks_.bookOf(stage).suggested();
    goTo(stages()[suggested].chapter == wanted ? suggested : stage);
}

// The path starts at the bottom left, and winds upward.
QPointF StageMap::centreOf(qsizetype node) const {
    const qsizetype rows = (nodes_.size() + kMostInRow - 1) / kMostInRow;
    const qsizetype columns = (nodes_.size() + rows - 1) / rows;
    const qsizetype row = node / columns;
    const qsizetype column = row % 2 == 0 ? node % columns : columns - 1 - node % columns;
    const double side = 84 + (page().width() - kSmallestPage.width()) / 4;
    const QRectF ground =
        QRectF(QPointF(side, header_->geometry().bottom() / zoomOf(*this) + 58 / textScaleOf(*this)),
               QPointF(page().right() - side, panel_->y() / zoomOf(*this)));
    const double across = columns == 1 ? 0.5 : static_cast<double>(column) / static_cast<double>(columns - 1);
    const double rowHeight = ground.height() / static_cast<double>(rows);
    const double swing = 0.11 * rowHeight * std::sin(1.7 * static_cast<double>(column) + chapter());
    return {std::lerp(ground.left(), ground.right(), across),
            ground.bottom() - (static_cast<double>(row) + 0.52) * rowHeight + swing};
}

void StageMap::arrange() {
    const double zoom = zoomOf(*this);
    const auto heightOf = [zoom](const QWidget& widget, double width) {
        return widget.heightForWidth(qRound(width * zoom)) / zoom;
    };
    const double width = page().width() - 2 * kMargin;
    place(*header_, {kMargin, 8, width, std::max(54.0, heightOf(*header_, width))});
    // Enlarged text takes the room of the preview.
    preview_->setVisible(textScaleOf(*this) == 1);
    const double panelWidth = std::min(width, 860 * textScaleOf(*this));
    const double panelHeight = std::max(kLeastPanelHeight, heightOf(*panel_, panelWidth));
    place(*panel_, {(page().width() - panelWidth) / 2, page().height() - panelHeight - kMargin, panelWidth,
                    panelHeight});
    for (qsizetype node = 0; node < nodes_.size(); ++node)
        place(*nodes_[node], squareAround(centreOf(node), StageNode::kRadius));
}

void StageMap::paint(QPainter& painter) {
    if (nodes_.isEmpty())
        return;
    Path road({-20, centreOf(0).y() + 14});
    QPainterPath walked;
    for (qsizetype node = 0; node < nodes_.size(); ++node) {
        const QPointF from = road.currentPosition();
        const QPointF to = centreOf(node);
        const double half = (to.x() - from.x()) / 2;
        const double outward = to.x() > page().center().x() ? 72 : -72;
        const bool turns = std::abs(half) < 1;
        road.curve(from + QPointF(turns ? outward : half, 0), to + QPointF(turns ? outward : -half, 0), to);
        if (marks_.isOpen(first_ + static_cast<int>(node)))
            walked = road;
    }
    painter.strokePath(road.translated(0, 2), roundPen(QColor(60, 40, 10, 90), 25));
    painter.strokePath(road, roundPen(QColor(0xEBD7A6), 20));
    QPen steps = roundPen(QColor(0x9A6B2F), 4.5);
    steps.setDashPattern({0.1, 2.4});
    painter.strokePath(walked, steps);

    // The pin with the player's face leans aside, so as not to cover a stage's number in the row above.
    const QPointF stage = centreOf(chosen_ - first_);
    const QPointF lean(-0.72, -0.69);
    const QPointF across(-lean.y(), lean.x());
    const QPointF pin = stage + lean * (StageNode::kRadius + 22);
    painter.fillPath(
        polygonPath({pin - 14 * lean - 11 * across, pin - 28 * lean, pin - 14 * lean + 11 * across}), kPaper);
    fillCircle(painter, pin, 19.5, kPaper);
    drawFace(painter, player_.face(), pin, 17);
}

void StageMap::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown)
        turnChapter(event->key() == Qt::Key_PageUp ? -1 : 1);
    else
        FrontScreen::keyPressEvent(event);
}

} // namespace petka
