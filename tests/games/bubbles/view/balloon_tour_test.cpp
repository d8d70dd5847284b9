#include "app/shell/book/tables.h"
#include "games/bubbles/view/bubbles_form.h"
#include "games/bubbles/view/court/balloon_art.h"
#include "games/bubbles/view/court/boss_painter.h"
#include "games/bubbles/view/court/court_painter.h"
#include "games/bubbles/view/court/onlookers.h"
#include "games/bubbles/view/court/sights.h"
#include "games/bubbles/view/court/thing_art.h"
#include "games/bubbles/view/man_art.h"
#include "tests/support/files.h"
#include "tests/support/inspection.h"
#include "tests/support/manual_clock.h"
#include "tests/support/pictures.h"

#include <QBackingStore>
#include <QBitmap>

namespace petka::test {

class BalloonTourTest : public QObject {
    Q_OBJECT

    ManualClock clock_;

    static const bubbles::StageRound& stageOf(const Rig& rig) {
        return modelOf<bubbles::StageRound>(static_cast<bubbles::BubblesForm&>(rig.form()).game());
    }

    /// A drawing around the origin, on nothing.
    static QImage pictureOf(const Drawing& drawing) {
        QImage picture(280, 280, QImage::Format_ARGB32);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.translate(140, 140);
        painter.setPen(Qt::NoPen);
        drawing(painter);
        return picture;
    }

    static QRegion shapeOf(const Drawing& drawing) {
        return QBitmap::fromImage(pictureOf(drawing).createAlphaMask());
    }

    /// The share of a drawing that is darker than the middle grey.
    static double darkShareOf(const Drawing& drawing) {
        const QImage picture = pictureOf(drawing);
        int covered = 0;
        int dark = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QRgb pixel = picture.pixel(x, y);
                covered += qAlpha(pixel) > 128 ? 1 : 0;
                dark += qAlpha(pixel) > 128 && qGray(pixel) < 110 ? 1 : 0;
            }
        }
        return static_cast<double>(dark) / covered;
    }

private slots:
    static void theMouseAimsAndThrowsAndTheArrowsWalk() {
        Rig rig;
        rig.start("bubbles", "stage-1");
        QVERIFY(!rig.form().findChild<QWidget*>("meter")->isVisible());
        rig.play(1s);
        rig.mouse(QEvent::MouseButtonPress, {400, 50}, Qt::LeftButton);
        rig.play(500ms);
        rig.mouse(QEvent::MouseButtonRelease, {400, 50}, Qt::LeftButton);
        rig.hold(Qt::Key_Right);
        rig.play(1s);
        QCOMPARE(stageOf(rig).result().counts.at("darts"), 2);
        QCOMPARE(stageOf(rig).air().balloons.size(), 10U);
        QVERIFY(stageOf(rig).court().traveller().man.x > 600);
        rig.start("bubbles", "light");
        QVERIFY(rig.form().findChild<QWidget*>("meter")->isVisible());
    }

    static void aPassedStageIsMarkedAndLeadsToTheNext() {
        Rig rig;
        rig.start("bubbles", "stage-1");
        rig.playLikeAPerson(150s);
        rig.playOut();
        QVERIFY(rig.texts().contains("Pop 5 balloons with one throw"));
        QVERIFY(progress::markOf(rig.profile.values(), "bubbles", "city-park") >= kPassMark);
        QVERIFY(rig.press("Next"));
        QCOMPARE(rig.form().launch().mode(), "stage-2");
    }

    static void theAimingArmStaysClearOfTheFace() {
        using namespace bubbles;
        for (const Facing facing : {Facing::Left, Facing::Right}) {
            for (int aim = -180; aim < 180; aim += 3) {
                const Pose pose{facing, 0, aim};
                const QRegion both = shapeOf([&](QPainter& painter) { drawHead(painter, pose); }) &
                                     shapeOf([&](QPainter& painter) { drawGunArm(painter, pose); });
                QVERIFY2(both.isEmpty(), qPrintable(QString::number(aim)));
            }
        }
    }

    static void everyKindOfBalloonHasAnOutlineOfItsOwn() {
        using namespace bubbles;
        QList<QRegion> shapes;
        for (int kind = 0; kind <= static_cast<int>(Kind::Ghost); ++kind) {
            const QRegion shape = shapeOf(
                [&](QPainter& painter) { drawTourBalloon(painter, {.kind = static_cast<Kind>(kind)}); });
            QVERIFY(!shapes.contains(shape));
            shapes << shape;
        }
    }

    static void inGreyscaleOnlyWhatHurtsIsDark() {
        using namespace bubbles;
        double lightestDanger = 1;
        for (int which = 0; which < 4; ++which)
            lightestDanger = std::min({lightestDanger, darkShareOf([which](QPainter& painter) {
                                           drawTourBalloon(painter, {.kind = Kind::Water, .size = which});
                                       }),
                                       darkShareOf([which](QPainter& painter) {
                                           drawMissile(painter, static_cast<Missile::Kind>(which));
                                       })});
        for (int kind = 0; kind <= static_cast<int>(Kind::Ghost); ++kind)
            for (const int hue : kTourHues)
                if (const TourBalloon balloon{.kind = static_cast<Kind>(kind), .hue = hue}; !balloon.hurts())
                    QVERIFY2(
                        darkShareOf([&](QPainter& painter) { drawTourBalloon(painter, balloon); }) <
                            lightestDanger,
                        qPrintable(QString("kind %1, hue %2, %3").arg(kind).arg(hue).arg(lightestDanger)));
    }

    static void theTreeIsDarkAtFirstAndLitWhenTheStageIsWon() {
        Rig rig;
        rig.start("bubbles", "stage-28");
        const auto litBulbs = [&] {
            const QImage place = frameOf(
                toRect(bubbles::kTourField), [&](Canvas& canvas) { paintTown(canvas, stageOf(rig).court()); },
                true);
            const QPointF foot(400, bubbles::kTourGroundUnits.real());
            return std::ranges::count_if(bubbles::sights::firTreeBulbs(), [&](QPointF bulb) {
                return qGray(place.pixel((foot + bulb).toPoint())) > 200;
            });
        };
        QCOMPARE(litBulbs(), 0);
        rig.playLikeAPerson(60s);
        QCOMPARE(rig.form().status().outcome, Outcome::Won);
        QCOMPARE(litBulbs(), std::ssize(bubbles::sights::firTreeBulbs()));
    }

    static void theSnowmanHasNothingDarkAroundASnowballThatItThrows() {
        using namespace bubbles;
        const Boss boss{&kSnowman};
        Random random(1);
        const Missile snowball = kSnowman.attackOf(boss, 400, random).front();
        QCOMPARE(snowball.kind, Missile::Kind::Snowball);
        const QImage body = frameOf(toRect(kTourField), [&](Canvas& canvas) {
                                canvas.fill(canvas.viewport().visible(), Qt::white);
                                paintBoss(canvas, boss);
                            }).copy(squareAround(toPoint(snowball.centre), 10).toRect());
        for (int y = 0; y < body.height(); ++y)
            for (int x = 0; x < body.width(); ++x)
                QVERIFY(qGray(body.pixel(x, y)) > 110);
    }

    static void aSecondPlayerJoinsByKeyAndBothGetTheMark() {
        Rig rig;
        const PlayerProfile partner = players::add(rig.household, "Nona", 1);
        rig.profile.set(WordSetting{"bubbles/partner"}, partner.id());
        rig.start("bubbles", "stage-1");
        rig.key(Qt::Key_M);
        rig.hold(Qt::Key_Left);
        rig.hold(Qt::Key_D);
        rig.play(500ms);
        const bubbles::Court& court = stageOf(rig).court();
        QVERIFY(court.traveller(Seat::First).man.x > 480 && court.traveller(Seat::Second).man.x < 250);
        const auto& form = static_cast<bubbles::BubblesForm&>(rig.form());
        QVERIFY(abs(form.crosshair(Seat::Second).position().x - court.traveller(Seat::Second).man.x) < 3);
        rig.playLikeAPerson(150s);
        rig.playOut();
        for (const PlayerProfile& player : {rig.profile, partner})
            QVERIFY(progress::markOf(player.values(), "bubbles", "city-park") >= kPassMark);
    }

    static void theButtonThatShowsAThrowAppearsAfterAMiss() {
        Rig rig;
        const auto& tricks =
            modelOf<bubbles::Tricks>(rig.start<bubbles::BubblesForm>("bubbles", "tricks").game());
        rig.play(1s);
        QVERIFY(!rig.form().findChild<QWidget*>("give-up")->isVisible());
        rig.click({tricks.court().traveller().man.x.real(), 410});
        rig.play(1s);
        QVERIFY(rig.pressNamed("give-up"));
        rig.play(100ms);
        QCOMPARE(tricks.phase(), bubbles::Tricks::Phase::Showing);
    }

    static void onlookersDuckAtANearBlastCheerAWaveAndCalmDown() {
        using namespace bubbles;
        Onlookers onlookers(readPlan("town: skopje\nsights: bazaar 4, fountain 21\ndarts: 1\nwave:\no"));
        onlookers.notice({Event::Kind::Blast, {110, 330}});
        QCOMPARE(onlookers.countIn(Onlookers::Mood::Cowering), 4);
        onlookers.advance(5);
        onlookers.notice({Event::Kind::NextWave});
        QCOMPARE(onlookers.countIn(Onlookers::Mood::Cheering), 6);
        onlookers.advance(5);
        QCOMPARE(onlookers.countIn(Onlookers::Mood::Watching), 9);
    }

    static void recordsOfTheOldMarathonAreKeptApartAndMarked() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"), releasedProfile().replace("brutal", "marathon"));
        const GameInfo& game = *findGame("bubbles");
        const auto rowsOf = [&](const PlayerProfile& player, const QString& heading) {
            const std::vector<BookTable> tables = tablesOf(game, player);
            const auto found =
                std::ranges::find(tables, heading, [](const BookTable& table) { return table.title(); });
            return found == tables.end() ? -1 : std::ssize(found->rows);
        };
        QCOMPARE(rowsOf(Stored(folder.path()).player, "Marathon, under the old rules"), 1);
        QCOMPARE(rowsOf(Stored(folder.path()).player, "Marathon"), 0);
        QCOMPARE(rowsOf(Rig().profile, "Marathon, under the old rules"), -1);
    }
};

const bool kBalloonTourAdded = addSuite<BalloonTourTest>("balloon_tour");

} // namespace petka::test

#include "balloon_tour_test.moc"
