// The view of a semester: each room is shown as a stage is, with the hall, the build and the route added.
#include "common/game/game_form.h"
#include "common/paint/lettering.h"
#include "common/text/stage_files.h"
#include "games/adventures/view/art/boon_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/campaign/stage_hud.h"
#include "games/adventures/view/campaign/stage_painter.h"
#include "games/adventures/view/semester/hall_painter.h"
#include "games/adventures/view/semester/semester_pictures.h"
#include "games/adventures/view/semester/semester_words.h"
#include "games/adventures/view/views.h"

namespace petka::adventures {
namespace {

constexpr double kFadeInSeconds = 0.3;
/// The build and the route lie on the room's lower wall, where they hide nothing.
constexpr double kShelfY = kStageView.bottom() - 34;
constexpr QSize kReportPixels(1280, 720);

class SemesterView final : public FightView {
    Q_DECLARE_TR_FUNCTIONS(Adventures)

public:
    SemesterView(const Semester& semester, const KeyMap& keys, const bool& hitBoxes)
        : FightView(semester.fight()), semester_(semester), keys_(keys), hitBoxes_(hitBoxes),
          scene_(std::make_unique<Scene>(semester, keys)) {}

    Impact show(const Event& event) override;
    void advance(double seconds, Playfield& playfield) override;
    void paint(Canvas& canvas) const override;
    Summary summary(const Result& result) const override;
    std::size_t artVersion() const override { return semester_.order().index; }

    std::optional<Entrance> entrance() const override {
        std::optional<Entrance> entrance = painter().entrance();
        if (entrance)
            entrance->at -= scene_->map.corner();
        return entrance;
    }

private:
    /// What is made anew for each room.
    struct Scene {
        Scene(const Semester& semester, const KeyMap& keys)
            : map(semester.room()),
              hud(semester.room(), keys, [order = semester.order()] { return placeOf(order); }) {}

        StagePainter map;
        StageHud hud;
        double fadeSeconds = 0;
        bool hallEntered = false;
    };

    bool isInHall() const { return kHall.contains(fight().leader().centre); }
    QString task() const;
    void paintBuild(Canvas& canvas) const;
    void paintRoute(Canvas& canvas) const;

    const Semester& semester_;
    const KeyMap& keys_;
    const bool& hitBoxes_;
    std::unique_ptr<Scene> scene_;
};

Impact SemesterView::show(const Event& event) {
    if (event.kind == Event::Kind::Entered) {
        scene_ = std::make_unique<Scene>(semester_, keys_);
        scene_->hud.skipInvitation();
        scene_->fadeSeconds = kFadeInSeconds;
    } else if (const Boon* boon = boonIn(event)) {
        scene_->hud.announce(inCurrentLanguage(boon->name));
        if (event.kind == Event::Kind::Combined || semester_.hall().happening == Happening::VendingMachine)
            scene_->hud.tell(inCurrentLanguage(boon->use),
                             [boon](QPainter& painter) { drawBoonBadge(painter, *boon); });
    }
    Impact impact = FightView::show(event);
    scene_->map.show(event);
    scene_->hud.show(event);
    if (impact.climax)
        impact.climax->at -= scene_->map.corner();
    return impact;
}

void SemesterView::advance(double seconds, Playfield& playfield) {
    scene_->fadeSeconds -= seconds;
    if (isInHall() && !std::exchange(scene_->hallEntered, true))
        if (Text remark = remarkOn(semester_.hall(), semester_.route().back()))
            scene_->hud.tell(std::move(remark), catsPortrait());
    scene_->hud.advance(seconds);
    FightView::advance(seconds, playfield);
}

QString SemesterView::task() const {
    const Hall& hall = semester_.hall();
    if (semester_.status().outcome == Outcome::Won)
        return tr("You have passed the exam!");
    if (hall.doors.empty())
        return taskOf(semester_.room());
    if (!isInHall())
        return tr("Your reward is next door");
    return hall.offers.empty() ? tr("Stand under a door") : tr("Stand on what you want");
}

void SemesterView::paint(Canvas& canvas) const {
    scene_->map.paint(canvas, painter(), hitBoxes_, [&] {
        paintHall(canvas, semester_);
        if (!semester_.hall().doors.empty() && fight().leader().centre.x < kHall.left - kTileUnits)
            paintArrow(canvas, toPoint(fight().leader().centre), toPoint(kHallEntrance),
                       secondsIn(semester_.status().steps));
    });
    canvas.beginOverlay();
    if (scene_->fadeSeconds > 0 && !canvas.reducedMotion())
        canvas.fill(kStageView, withAlpha(kFrame, scene_->fadeSeconds / kFadeInSeconds));
    paintBuild(canvas);
    paintRoute(canvas);
    scene_->hud.paint(canvas, semester_.status(), task());
}

void SemesterView::paintBuild(Canvas& canvas) const {
    constexpr double kApart = 58;
    const std::vector<Build::Slot>& held = semester_.build().held();
    const std::vector<const Boon*> combinations = semester_.build().combinations();
    const int slotCount = slotsIn(semester_.order().term);
    paintPlate(canvas,
               {8, kShelfY - 30, 140 + kApart * static_cast<double>(slotCount + combinations.size()), 60}, 14,
               withAlpha(kFrame, 0.82));
    canvas.sprite("purse", {36, kShelfY}, 18, [](QPainter& painter) {
        painter.scale(0.72, 0.72);
        drawCoin(painter);
    });
    paintWords(canvas, {58, kShelfY - 20, 78, 40}, QString::number(semester_.coins()), 28, kGold,
               Qt::AlignLeft);
    QPointF at(168 - kApart, kShelfY);
    const auto paintSlot = [&](const Boon* boon, int level) {
        canvas.sprite({"slot", boon == nullptr ? 0 : qHash(QByteArrayView(boon->id)), level},
                      at += {kApart, 0}, 31, [&](QPainter& painter) {
                          painter.scale(0.58, 0.58);
                          if (boon == nullptr)
                              fillRing(painter, {}, 34, 39, QColor(0x6B6E73));
                          else
                              drawBoonBadge(painter, *boon, level);
                      });
    };
    for (int slot = 0; slot < slotCount; ++slot)
        slot < std::ssize(held) ? paintSlot(held[slot].boon, held[slot].level) : paintSlot(nullptr, 0);
    for (const Boon* combination : combinations)
        paintSlot(combination, 1);
}

void SemesterView::paintRoute(Canvas& canvas) const {
    constexpr double kApart = 26;
    constexpr QRectF kPlate(0, -22, kApart * (kSemesterRooms + 1), 44);
    const int index = semester_.order().index;
    canvas.sprite({"route", index}, {kStageView.right() - 8 - kPlate.width(), kShelfY + 8}, kPlate,
                  [&](QPainter& painter) {
                      fillRounded(painter, kPlate, 14, withAlpha(kFrame, 0.82));
                      for (int room = 0; room < kSemesterRooms; ++room) {
                          const QPointF at(kApart * (room + 1), 0);
                          const QColor colour = room <= index ? kGold : QColor(0x6B6E73);
                          if (room == index)
                              fillRing(painter, at, 13, 16, Qt::white);
                          if (RoomOrder{.index = room}.isExam())
                              painter.fillPath(starPath(at, 12, 6, 5), colour);
                          else
                              fillCircle(painter, at, 6, colour);
                      }
                  });
}

Summary SemesterView::summary(const Result& result) const {
    const RoomOrder order = semester_.order();
    const bool won = result.status.outcome == Outcome::Won;
    std::vector<Figure> figures = pointsAndTime(result.status);
    figures.push_back({PHRASE("Adventures", "Seed"), verbatim(QString::number(order.seed))});
    return {.headline = won ? PHRASE("Adventures", "You have passed the semester!")
                            : PHRASE("Adventures", "This semester is over"),
            .figures = figures,
            .remark = [order,
                       won] { return termName(order.term) + (won ? QString() : "  ·  " + placeOf(order)); },
            .scene = QPixmap::fromImage(renderPicture(reportOf(semester_), kReportPixels, 1, 0))};
}

} // namespace

std::unique_ptr<FightView> makeView(const Semester& semester, const GameForm& form, Playfield& playfield,
                                    const bool& hitBoxes) {
    setUpForStage(playfield);
    return std::make_unique<SemesterView>(semester, form.keys(), hitBoxes);
}

} // namespace petka::adventures
