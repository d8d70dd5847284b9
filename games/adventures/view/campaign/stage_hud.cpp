#include "games/adventures/view/campaign/stage_hud.h"

#include "common/paint/letterbox.h"
#include "common/paint/lettering.h"
#include "common/text/stage_files.h"
#include "games/adventures/view/art/boon_art.h"
#include "games/adventures/view/art/enemy_art.h"
#include "games/adventures/view/art/fixtures.h"
#include "games/adventures/view/art/people.h"
#include "games/adventures/view/art/weapons.h"
#include "games/adventures/view/controls.h"
#include "games/adventures/view/weapon_words.h"

#include <ranges>

namespace petka::adventures {
namespace {

struct HudWords {
    Q_DECLARE_TR_FUNCTIONS(Adventures)
};

constexpr double kNoteSeconds = 8;
constexpr double kShortestNoteSeconds = 4.5;
constexpr double kNoteHeight = 48;
constexpr double kBannerSeconds = 1.8;
constexpr QSizeF kPanel(430, 66);
constexpr double kEdgeUnits = 8;
/// A hint keeps this far from each end of its strip, where the pause button lies.
constexpr double kButtonsUnits = 140;
constexpr int kLastSeconds = 8;

void paintPlate(Canvas& canvas, const QRectF& plate) {
    petka::paintPlate(canvas, plate, 14, withAlpha(kFrame, 0.82));
}

Drawing portraitOf(int seat) {
    return [seat](QPainter& painter) {
        const Placed placed(painter, {0, 5}, 1.6);
        drawHead(painter, kOutfits[seat], {.side = 0});
    };
}

QString stationsOf(const StageRound& round) {
    const QString count = QString("%1 / %2").arg(round.stationsDone()).arg(round.plan().stations.size());
    switch (round.plan().duty) {
    case Duty::Signature: return HudWords::tr("Signatures: %1").arg(count);
    case Duty::Lamp: return HudWords::tr("Lamps: %1").arg(count);
    case Duty::Upload: return HudWords::tr("Uploads: %1").arg(count);
    case Duty::Chapter: return HudWords::tr("Chapters: %1").arg(count);
    }
    return {};
}

bool hasLockedDoor(const Terrain& terrain, const Plan& plan) {
    return std::ranges::any_of(plan.rooms, [&](const Room& room) {
        return std::ranges::any_of(room.doors,
                                   [&](Cell door) { return terrain.at(door) == Tile::LockedDoor; });
    });
}

/// Whether every enemy in the locked room is a runaway page. Uncaught pages can hold back the next wave.
bool onlyPagesAreHere(const StageRound& round) {
    auto present = round.fight().enemies |
                   std::views::filter([&](const Enemy& enemy) { return enemy.room == round.lockedRoom(); });
    return !present.empty() && std::ranges::all_of(present, [](const Enemy& enemy) {
        return enemy.kind->touch == Kind::Touch::Caught;
    });
}

QString leftInRoom(const StageRound& round) {
    if (round.pagesLeft() == 0)
        return HudWords::tr("Enemies left: %1").arg(round.enemiesLeft());
    if (round.enemiesLeft() == 0 || onlyPagesAreHere(round))
        return HudWords::tr("Pages to catch: %1").arg(round.pagesLeft());
    return HudWords::tr("Enemies: %1  ·  Pages: %2").arg(round.enemiesLeft()).arg(round.pagesLeft());
}

QString clockOf(const Status& status) {
    return minutesAndSeconds(status.steps / kStepsPerSecond);
}

} // namespace

Drawing catsPortrait() {
    return [](QPainter& painter) {
        const Placed placed(painter, {0, 8}, 1.15);
        drawCat(painter);
    };
}

QString taskOf(const StageRound& round) {
    const Plan& plan = round.plan();
    if (round.status().outcome == Outcome::Won)
        return plan.task == Task::Exam ? HudWords::tr("You have passed the exam!") : HudWords::tr("Clear!");
    const bool fighting = round.lockedRoom() != Plan::kNoRoom;
    const bool stationHere = std::ranges::any_of(round.goals(), [&](Cell cell) {
        return plan.roomAt(cell) == round.lockedRoom() && std::ranges::count(plan.stations, cell) > 0;
    });
    if (fighting && round.leaderOf(round.lockedRoom()) != nullptr)
        return HudWords::tr("Defeat the one with the crown");
    if (fighting && !stationHere)
        return leftInRoom(round);
    if (round.stationsDone() < std::ssize(plan.stations))
        return stationsOf(round);
    if (hasLockedDoor(round.fight().terrain, plan)) {
        if (round.cards() > 0)
            return HudWords::tr("Open the locked door");
        return plan.location == Location::Archive ? HudWords::tr("Find a key") : HudWords::tr("Find a card");
    }
    if (plan.task == Task::Exam)
        return HudWords::tr("Go in to the exam");
    return round.exitOpen() ? HudWords::tr("Get to the exit") : HudWords::tr("Go on, and clear the way");
}

StageHud::StageHud(const StageRound& round, const KeyMap& keys, Text name)
    : round_(round), keys_(keys), unmet_(round.plan().newKinds) {
    if (round.status().steps > 0 || round.plan().conditions.measure) {
        for (const Enemy& enemy : round.fight().enemies)
            std::erase(unmet_, enemy.kind);
        return;
    }
    announce(std::move(name));
    if (!round.plan().talk.empty())
        tell(inCurrentLanguage(round.plan().talk), portraitOf(0));
    if (!round.plan().reply.empty())
        tell(inCurrentLanguage(round.plan().reply), catsPortrait());
}

// Queues a hint and shortens the one before it, so that advice comes while it is needed.
void StageHud::tell(Text words, Drawing picture) {
    if (!notes_.empty())
        notes_.back().secondsLeft =
            std::max(0.3, notes_.back().secondsLeft - (kNoteSeconds - kShortestNoteSeconds));
    notes_.push_back({std::move(words), std::move(picture), kNoteSeconds});
}

void StageHud::announce(Text words) {
    banner_ = std::move(words);
    bannerSeconds_ = kBannerSeconds;
}

void StageHud::show(const Event& event) {
    switch (event.kind) {
    case Event::Kind::TookWeapon: {
        const auto weapon = static_cast<Weapon>(event.amount);
        tell(
            [this, use = wordsOf(weapon).use] {
                return use() + ' ' + HudWords::tr("%1 changes the weapon.").arg(keys_.label("weapon"));
            },
            [weapon](QPainter& painter) {
                painter.scale(2, 2);
                drawWeapon(painter, weapon);
            });
        break;
    }
    case Event::Kind::Joined:
        notes_.push_front({[this] { return secondPlayersKeys(keys_, true); }, portraitOf(1), kNoteSeconds});
        break;
    case Event::Kind::Left:
        announce(PHRASE("Adventures", "Player 2 has left"));
        invitationSeconds_ = kInvitationSeconds;
        break;
    case Event::Kind::RoomCleared:
        if (!round_.status().over())
            announce(PHRASE("Adventures", "Clear!"));
        notes_.clear();
        break;
    case Event::Kind::Won:
        won_ = true;
        bannerSeconds_ = 0;
        break;
    case Event::Kind::FoundSecret:
        if (const Boon* boon = round_.plan().secret) {
            announce(
                [name = inCurrentLanguage(boon->name)] { return HudWords::tr("A secret: %1!").arg(name()); });
            notes_.push_front({inCurrentLanguage(boon->use),
                               [boon](QPainter& painter) { drawBoonBadge(painter, *boon); }, kNoteSeconds});
        } else {
            announce(PHRASE("Adventures", "A secret: last year's exam paper!"));
        }
        break;
    case Event::Kind::Spotted: announce(PHRASE("Adventures", "Meeting!")); break;
    case Event::Kind::Fell:
        if (round_.bellIsSet() && round_.stepsToBell() == 0)
            announce(PHRASE("Adventures", "The bell has rung!"));
        else
            announce(round_.fight().anyoneStands() ? PHRASE("Adventures", "You could not protect them!")
                                                   : PHRASE("Adventures", "Knocked out!"));
        break;
    case Event::Kind::Returned:
        announce([left = round_.triesLeft()] { return HudWords::tr("Tries left: %1").arg(left); });
        break;
    default: break;
    }
}

void StageHud::advance(double seconds) {
    bannerSeconds_ -= seconds;
    invitationSeconds_ -= seconds;
    signing_.advance(seconds, round_.fight(), won_);
    if (!notes_.empty())
        notes_.front().secondsLeft -= seconds;
    if (!notes_.empty() && notes_.front().secondsLeft <= 0)
        notes_.pop_front();
    const Player& leader = round_.fight().leader();
    const Tile ahead = round_.fight().terrain.at(leader.centre + withLength(leader.velocity, kTileUnits / 2));
    if (ahead == Tile::Low && round_.tally().vaults == 0 && !std::exchange(vaultExplained_, true)) {
        notes_.push_front({PHRASE("Adventures", "A dodge takes you over anything this low."),
                           [](QPainter& painter) { drawRoll(painter, 1, kOutfits[0]); },
                           kShortestNoteSeconds});
    }
    const int room = round_.plan().roomAt(Cell::at(leader.centre));
    for (const Enemy& enemy : round_.fight().enemies) {
        if (enemy.room != room || std::erase(unmet_, enemy.kind) == 0)
            continue;
        tell(artOf(*enemy.kind).tip, [kind = enemy.kind](QPainter& painter) {
            drawEnemy(painter, *kind, {}, std::min(1.0, 60 / artOf(*kind).half));
        });
    }
}

void StageHud::paint(Canvas& canvas, const Status& status, const QString& task) const {
    const QRectF screen = kStageView.adjusted(kEdgeUnits, kEdgeUnits, -kEdgeUnits, -kEdgeUnits);
    const bool twoPlayers = round_.fight().players.size() > 1;
    paintPlayer(canvas, screen.topLeft(), 0);
    if (twoPlayers) {
        const QPointF corner = screen.topRight() - QPointF(kPanel.width(), 0);
        paintPlayer(canvas, corner, 1);
        const QRectF clock(corner.x() - 134, corner.y(), 128, 50);
        paintPlate(canvas, clock);
        paintWords(canvas, clock, clockOf(status), 25, Qt::white, Qt::AlignHCenter);
    } else if (!round_.plan().conditions.measure) {
        paintScore(canvas, screen.topRight(), status);
    }
    if (!round_.plan().conditions.measure)
        paintTask(canvas, {screen.center().x() - (twoPlayers ? 66 : 0), screen.top()}, task);
    signing_.paint(canvas);
    if (bannerSeconds_ > 0) {
        const double size = 56 * std::min(1.0, 0.85 * screen.width() / textWidth(banner_(), 56));
        paintBanner(canvas, {screen.center().x(), 150}, banner_(), size, std::min(1.0, 2 * bannerSeconds_));
    }
    paintLetterbox(canvas, kStageView, kFrame);
    paintHints(canvas);
}

void StageHud::paintScore(Canvas& canvas, QPointF corner, const Status& status) const {
    const bool invites = invitationSeconds_ > 0;
    const QRectF plate(corner.x() - kPanel.width(), corner.y(), kPanel.width(),
                       invites ? kPanel.height() : 50);
    paintPlate(canvas, plate);
    paintWords(canvas, {plate.left() + 14, plate.top() + (invites ? 2 : 9), plate.width() - 28, 32},
               points(status.score) + "  ·  " + clockOf(status), 25, Qt::white, Qt::AlignRight);
    if (invites)
        paintWords(canvas, plate.adjusted(14, 34, -14, -2), joiningKey(keys_), 21, kSteel, Qt::AlignRight);
}

void StageHud::paintPlayer(Canvas& canvas, QPointF corner, int seat) const {
    const Fight& fight = round_.fight();
    const Player& player = fight.players[seat];
    paintPlate(canvas, {corner, kPanel});
    canvas.sprite({"portrait", seat}, corner + QPointF(36, 33), 34, [&](QPainter& painter) {
        const Placed placed(painter, {}, 0.56);
        portraitOf(seat)(painter);
    });
    paintBar(canvas, {corner + QPointF(70, 11), QSizeF(150, 20)},
             static_cast<double>(player.health) / kPlayer.health, healthColour(player.health));
    // The thin bar fills as the next dodge gets ready.
    paintBar(canvas, {corner + QPointF(170, 44), QSizeF(50, 8)},
             1 - static_cast<double>(player.stepsToDodge) / fight.abilities.dodgeIntervalSteps, kInkBlue);
    for (int each = 0; each < round_.fullTries() && round_.plan().task != Task::Stay; ++each) {
        const bool left = each < round_.triesLeft();
        canvas.sprite({"try", left}, corner + QPointF(81 + 24 * each, 49), 14,
                      [&](QPainter& painter) { drawHeart(painter, left); });
    }
    // More than four weapons overlap, so the one in hand is painted last.
    std::vector<Weapon> owned;
    std::ranges::copy_if(kWeapons, std::back_inserter(owned),
                         [&](Weapon weapon) { return fight.abilities.has(weapon); });
    const double apart = std::min(48.0, 144 / std::max(1.0, static_cast<double>(owned.size()) - 1));
    const auto paintWeapon = [&](Weapon weapon) {
        const bool held = weapon == player.weapon;
        const QPointF at =
            corner +
            QPointF(254 + apart * static_cast<double>(std::ranges::find(owned, weapon) - owned.begin()), 33);
        canvas.sprite({"weapon", weapon, held}, at, 28, [&](QPainter& painter) {
            const double half = held ? 25 : 20;
            Sketch(painter, held ? kGold : QColor(0x6B6E73), 3)
                .box(squareAround({}, half), held ? 0xF0F2F6 : 0x8E96A6, 8);
            const Placed placed(painter, {}, half / 24, -35);
            drawWeapon(painter, weapon);
        });
    };
    std::ranges::for_each(owned, paintWeapon);
    paintWeapon(player.weapon);
}

void StageHud::paintTask(Canvas& canvas, QPointF top, const QString& task) const {
    const QRectF plate(top - QPointF(280, 0), QSizeF(560, 50));
    paintPlate(canvas, plate);
    QRectF words = plate.adjusted(14, 0, -14, 0);
    if (const std::optional<Fixed> share = round_.bossShare()) {
        paintBar(canvas, plate.adjusted(16, 14, -16, -14), share->real(), kRed);
        return;
    }
    if (round_.bellIsSet()) {
        const int seconds = secondsOnClock(round_.stepsToBell());
        canvas.sprite("bell", words.topLeft() + QPointF(22, 27), 26, [](QPainter& painter) {
            painter.scale(0.72, 0.72);
            drawClockFace(painter);
        });
        paintWords(canvas, {words.left() + 48, words.top(), 120, words.height()}, minutesAndSeconds(seconds),
                   36, seconds <= kLastSeconds ? kWound : QColor(Qt::white), Qt::AlignLeft);
        words.setLeft(words.left() + 170);
    }
    paintWords(canvas, words, task, 28, kGold, Qt::AlignHCenter);
}

void StageHud::paintHints(Canvas& canvas) const {
    const QRectF keys = kHintStrip.adjusted(kEdgeUnits, kNoteHeight, -kEdgeUnits, -2);
    if (!round_.plan().conditions.measure) // The hand-over has just shown the keys that are of use.
        paintWords(canvas, keys, firstPlayersKeys(keys_, true).join(kBetweenHints), 23, kMutedHint,
                   Qt::AlignHCenter);
    if (notes_.empty())
        return;
    const Note& note = notes_.front();
    const QString text = note.words();
    const QRectF line(kButtonsUnits - keys.width() / 2, 0, keys.width() - 2 * kButtonsUnits, kNoteHeight);
    const auto draw = [&](QPainter& painter) {
        constexpr double kIndent = 58;
        const double width = std::min(line.width(), kIndent + textWidth(text, 27));
        drawFittedText(painter, {kIndent - width / 2, 0, width - kIndent, kNoteHeight}, text, 27, Qt::white);
        const QPointF portrait((kNoteHeight - width) / 2, kNoteHeight / 2);
        fillCircle(painter, portrait, 23, QColor(0xDCE3EA));
        const Placed placed(painter, portrait, 0.42);
        note.picture(painter);
    };
    canvas.sprite({"note", qHash(text)}, {kHintStrip.center().x(), kHintStrip.top() + 2}, line, draw,
                  std::min(1.0, 3 * note.secondsLeft));
}

} // namespace petka::adventures
