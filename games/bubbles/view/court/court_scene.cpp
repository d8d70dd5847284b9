#include "games/bubbles/view/court/court_scene.h"

#include "common/paint/lettering.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/boss_painter.h"
#include "games/bubbles/view/court/court_painter.h"

namespace petka::bubbles {

CourtScene::CourtScene(const Court& court, const QPen& line)
    : court_(court), line_(line), onlookers_(court.plan()) {
    if (const std::optional<Boss>& boss = court.air().boss)
        follow(boss_.emplace(roleOf(*boss->kind), effects_), *boss);
}

QString CourtScene::wordsFor(const Event& event, const Plan& plan) {
    switch (event.kind) {
    case Event::Kind::Dazed:
    case Event::Kind::Hurt: return tr("Ouch!");
    case Event::Kind::FriendPopped: return tr("Not the heart!");
    case Event::Kind::Escaped: return tr("It got away!");
    case Event::Kind::BossDazed: return tr("Now the tail!");
    case Event::Kind::GiftTaken:
        switch (event.gift) {
        case Gift::Kind::Triple: return tr("Triple dart!");
        case Gift::Kind::Freeze: return tr("Freeze!");
        case Gift::Kind::Shield: return tr("Shield!");
        case Gift::Kind::Time:
            return plan.contest ? QString() : '+' + tr("%n second(s)", nullptr, kGiftSeconds);
        case Gift::Kind::Star: return QString("+%1").arg(event.amount);
        }
        return {};
    default: return {};
    }
}

Impact CourtScene::show(const Event& event) {
    using enum Event::Kind;
    if (const QString words = wordsFor(event, court_.plan()); !words.isEmpty()) {
        const double half = textWidth(words, 20) / 2 + 10;
        effects_.floatText({std::clamp(event.at.x.real(), half, kTourAir.right.real() - half),
                            std::clamp(event.at.y.real() - 34, 70.0, 340.0)},
                           words, 20, Qt::white, kInk);
    }
    if (event.kind == NextTrick || event.kind == NextGame) {
        onlookers_ = Onlookers(court_.plan());
        effects_.clear();
        townChanged_ = true;
    }
    onlookers_.notice(event);
    if (isLink(event))
        lastPop_ = toPoint(event.at);
    if (event.kind == Hurt || event.kind == Dazed)
        jolts_[event.seat].strike();
    if (event.kind == Shot || event.kind == Joined)
        jolts_[event.seat].squash(event.kind == Shot ? 0.25 : 1);
    if (event.kind == BossHit && boss_)
        boss_->flinch();
    if (event.kind == Won)
        return showWin(event);
    Event shown = event;
    shown.amount = court_.plan().conditions.showsPoints() ? event.amount : 0;
    return effects_.show(shown);
}

// The camera moves in on the boss, on the winner of a contest, or else on the last balloon.
Impact CourtScene::showWin(const Event& event) {
    won_ = true;
    effects_.after(boss_ ? BossAct::kDeathSeconds : effects_.chain().delay(),
                   [](Effects& effects) { effects.confetti(toRect(kTourField)); });
    if (!boss_)
        return {.excitement = 1, .climax = Impact::Climax{event.at == Vec{} ? lastPop_ : toPoint(event.at)}};
    boss_->die();
    return {.excitement = 1, .climax = Impact::Climax{boss_->centre(), true}};
}

void CourtScene::advance(double seconds, Playfield& playfield) {
    if (std::exchange(townChanged_, false))
        playfield.forgetArt();
    effects_.advance(seconds);
    onlookers_.advance(seconds);
    for (Jolt& jolt : jolts_.values)
        jolt.advance(seconds);
    if (const std::optional<Boss>& boss = court_.air().boss; boss && boss_) {
        follow(*boss_, *boss);
        boss_->advance(seconds);
    }
    playfield.refreshChanges();
}

void CourtScene::paintBack(Canvas& canvas) const {
    paintTown(canvas, court_);
    onlookers_.paint(canvas);
    effects_.paintDebris(canvas);
    paintTerrain(canvas, court_);
}

// The effects come before the action, so that they cover nothing dangerous.
void CourtScene::paintFront(Canvas& canvas) const {
    if (const std::optional<Boss>& boss = court_.air().boss; boss && boss_) {
        boss_->paint(canvas, [&] { paintBoss(canvas, *boss); });
        if (boss_->isGone())
            paintRemains(canvas, *boss, boss_->centre());
    }
    effects_.paint(canvas);
    if (!won_)
        paintDarts(canvas, court_, line_.color());
    paintAction(canvas, court_, jolts_);
    canvas.beginOverlay();
    effects_.paintCount(canvas);
    paintPlate(canvas, kPlate, 13, kInk);
}

} // namespace petka::bubbles
