#include "app/shell/workshop/gallery.h"

#include "app/shell/book/ink.h"
#include "common/game/kit/kit.h"
#include "common/paint/faces.h"
#include "common/paint/sketch.h"
#include "common/text/stage_files.h"
#include "common/widgets/zoom.h"

namespace petka::workshop {

namespace {

constexpr int kPlankHeight = 10;

} // namespace

Exhibit exhibitOf(const GameInfo& game, const std::string& text) {
    Exhibit exhibit{{}, PHRASE("Stages", "Home-made stage"), game.title, iconOf(Symbol::Cross)};
    try {
        const Stage stage = parseStage(text);
        if (!stage.name.empty())
            exhibit.name = inCurrentLanguage(stage.name);
        exhibit.picture = game.ownLevels ? game.ownLevels->pictureOf(stage)
                                         : game.kit().pictureOf(Document::of(stage.text));
    } catch (const StageError&) {
        exhibit.name = PHRASE("Stages", "The stage cannot be opened");
    }
    return exhibit;
}

class Gallery::StageTile : public Tile {
public:
    StageTile() : Tile(kWorkshopTheme) {
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        policy.setRetainSizeWhenHidden(true);
        setSizePolicy(policy);
        whenTranslated(this, [this] { speak(); });
    }

    void display(Exhibit exhibit) {
        exhibit_ = std::move(exhibit);
        picture_ = PictureCache(exhibit_.picture);
        setObjectName("stage-" + exhibit_.id);
        speak();
        update();
    }

protected:
    void paint(QPainter& painter, const QRectF& area) override {
        QRectF face = paintPlate(painter, area, 12, exhibit_.checked ? theme().accent : theme().panel)
                          .adjusted(5, 5, -5, -3);
        const QColor colour = exhibit_.checked ? theme().onAccent : theme().ink;
        QRectF words = cutBottom(face, textSize(26) + 14);
        paintPicture(painter, picture_, face, 8);
        const Ink ink(painter, *this);
        ink.line(cutTop(words, 0.56 * words.height()), exhibit_.name(), 14, Qt::AlignLeft, colour);
        ink.line(words, exhibit_.note(), 12, Qt::AlignLeft, exhibit_.checked ? colour : theme().muted);
        if (exhibit_.face) {
            const QPointF corner = face.bottomRight() - QPointF(17, 17);
            fillCircle(painter, corner, 19, theme().panel);
            drawFace(painter, *exhibit_.face, corner, 17);
        }
        if (const std::optional<Symbol> badge = exhibit_.checked ? Symbol::Tick : exhibit_.badge) {
            const QPointF corner = face.topLeft() + QPointF(13, 13);
            Sketch(painter, Qt::white, 2).disc(corner, 13, badge == Symbol::Star ? kRedInk : theme().accent);
            drawSymbol(painter, *badge, corner, 7.5, Qt::white);
        }
    }

private:
    void speak() {
        setAccessibleName(exhibit_.name());
        setAccessibleDescription(exhibit_.note());
    }

    Exhibit exhibit_{{}, verbatim({}), verbatim({}), {}};
    PictureCache picture_;
};

Gallery::Gallery() {
    auto* grid = makeLayout<QGridLayout>(this, 0, {0, 0, 0, kPlankHeight});
    grid->setVerticalSpacing(kPlankHeight);
    grid->addWidget(previous_, 0, 0, 2, 1);
    grid->addWidget(next_, 0, kColumns + 1, 2, 1);
    for (int place = 0; place < kOnPage; ++place) {
        tiles_.push_back(new StageTile);
        connect(tiles_.back(), &QAbstractButton::clicked, this,
                [this, place] { emit chosen(page_ * kOnPage + place); });
        grid->addWidget(tiles_.back(), place / kColumns, 1 + place % kColumns);
        grid->setColumnStretch(1 + place % kColumns, 1);
        grid->setRowStretch(place / kColumns, 1);
    }
    connect(previous_, &QAbstractButton::clicked, this, [this] { turn(-1); });
    connect(next_, &QAbstractButton::clicked, this, [this] { turn(1); });
    setFocusProxy(tiles_.front());
}

void Gallery::display(int count, std::function<Exhibit(int)> exhibitAt) {
    count_ = count;
    exhibitAt_ = std::move(exhibitAt);
    turn(0);
}

void Gallery::turnTo(int index) {
    turn(index / kOnPage - page_);
    tiles_[index % kOnPage]->setFocus();
}

void Gallery::turn(int pages) {
    const int last = std::max(0, count_ - 1) / kOnPage;
    const QWidget* focused = window()->focusWidget();
    page_ = std::clamp(page_ + pages, 0, last);
    for (int index = page_ * kOnPage; StageTile* tile : tiles_) {
        tile->setVisible(index < count_);
        if (index < count_)
            tile->display(exhibitAt_(index));
        ++index;
    }
    previous_->setEnabled(page_ > 0);
    next_->setEnabled(page_ < last);
    if (focused != nullptr && isAncestorOf(focused) && (focused->isHidden() || !focused->isEnabledTo(this)))
        tiles_.front()->setFocus();
}

void Gallery::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = zoomOf(*this);
    for (int first = 0; first < kOnPage; first += kColumns) {
        const QRect row = tiles_[first]->geometry() | tiles_[first + kColumns - 1]->geometry();
        const QRectF plank(row.left() - 6 * zoom, row.bottom() - 4 * zoom, row.width() + 12 * zoom,
                           (kPlankHeight + 2) * zoom);
        fillRounded(painter, plank.translated(0, 2 * zoom), 3 * zoom, kPlankColour.darker(150));
        fillRounded(painter, plank, 3 * zoom,
                    verticalGradient(plank, kPlankColour.lighter(118), kPlankColour));
    }
}

void Gallery::wheelEvent(QWheelEvent* event) {
    wheelEighths_ += event->angleDelta().y();
    if (std::abs(wheelEighths_) >= QWheelEvent::DefaultDeltasPerStep)
        turn(std::exchange(wheelEighths_, 0) > 0 ? -1 : 1);
}

} // namespace petka::workshop
