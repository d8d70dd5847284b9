#include "games/tetris/view/campaign/rival.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "games/tetris/view/pictures.h"

namespace petka::tetris {
namespace {

constexpr double kRivalRadius = 58;
constexpr double kReactionSeconds = 1.4;

BossRole roleOf(Character character) {
    const auto role = [character](Text line, QRgb colour, Downfall downfall) {
        return BossRole{[character] { return nameOf(character); },
                        std::move(line),
                        colour,
                        downfall,
                        {{-0.3, -0.5}, {0.38, 0.18}},
                        false};
    };
    switch (character) {
    case Character::Freshman:
        return role(PHRASE("Tetris", "I have read one page. I know it all!"), 0x5FD36E, Downfall::Topple);
    case Character::Librarian:
        return role(PHRASE("Tetris", "Shh! You will lose very quietly."), 0xC98BFF, Downfall::Whirl);
    case Character::Roommate:
        return role(PHRASE("Tetris", "The loser does the dishes!"), 0xFF7A5C, Downfall::Melt);
    default:
        return role(PHRASE("Tetris", "Sit down, colleague. This will not take long."), 0xFFC82E,
                    Downfall::Deflate);
    }
}

bool isHigh(const Well* well) {
    constexpr int kFewFreeRows = 8;
    return well != nullptr && well->field().top() <= kFewFreeRows;
}

} // namespace

Rival::Rival(Character character, QPointF centre, Effects& effects)
    : character_(character), act_(roleOf(character), effects) {
    act_.follow(centre, kRivalRadius, 0);
}

void Rival::react(Mood mood) {
    face_.mood = mood;
    reactionLeft_ = kReactionSeconds;
}

void Rival::panic() {
    react(Mood::Worried);
    act_.flinch();
}

void Rival::advance(double seconds, const Well* own, const Well* players, int phase) {
    seconds_ += seconds;
    reactionLeft_ -= seconds;
    act_.follow(act_.centre(), kRivalRadius, phase);
    act_.advance(seconds);
    if (isHigh(own) || act_.isDying())
        face_.mood = Mood::Worried;
    else if (reactionLeft_ <= 0)
        face_.mood = isHigh(players) ? Mood::Smug : Mood::Calm;
    if (const Well* watched = players != nullptr ? players : own)
        face_.gaze = std::clamp(5 * watched->piece().corner.y / watched->field().rows() - 2, -2, 2);
}

void Rival::paint(Canvas& canvas, bool asComputer) const {
    const bool laughs = face_.mood == Mood::Smug && reactionLeft_ > 0;
    Face face = face_;
    face.eyesShut = laughs || blinks(canvas, seconds_, 0);
    const QPointF fidget(face.mood == Mood::Worried ? 1.6 * sway(canvas, 42 * seconds_) : 0,
                         laughs ? -7 * std::abs(sway(canvas, 13 * seconds_))
                                : 1.2 * sway(canvas, 2.2 * seconds_));
    if (!act_.isDying())
        paintGlow(canvas, centre(), 76, withAlpha(act_.role().colour, 0.55));
    act_.paint(canvas, [&] {
        canvas.sprite({"rival", face.mood, face.gaze, face.eyesShut}, centre() + fidget, 70,
                      [&](QPainter& painter) {
                          if (asComputer)
                              drawComputer(painter, face.mood == Mood::Worried ? Opponent::BuriedComputer
                                                                               : Opponent::HostileComputer);
                          else
                              drawCharacter(painter, character_, face);
                      });
    });
}

} // namespace petka::tetris
