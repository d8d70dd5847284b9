#include "app/shell/cup/podium_screen.h"

#include "app/shell/book/book_art.h"
#include "app/shell/cup/boards.h"
#include "common/cup/praise.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/text/names.h"
#include "common/text/stage_files.h"

#include <QVariantAnimation>

namespace petka {

namespace {

struct PodiumWords {
    Q_DECLARE_TR_FUNCTIONS(Cup)
};

constexpr double kCeremonySeconds = 7;
/// The podium is drawn in a square of this side, with its foot on the bottom edge.
constexpr double kPodiumSide = 400;

struct Honoured {
    int face;
    Text name;
    int place;
    int points;
};

bool isWon(const cup::Cup& cup) {
    return !cup.format().together || cup.teamPoints() >= cup.target();
}

Text verdictOn(const Party& party) {
    const cup::Cup& cup = party.cup;
    if (cup.format().together)
        return isWon(cup)
                   ? PHRASE("Cup", "You have won the cup together!")
                   : Text([missing = cup.target() - cup.teamPoints()] {
                         return PodiumWords::tr("Well played! You were %n point(s) short", nullptr, missing);
                     });
    if (cup.leaders().size() > 1)
        return PHRASE("Cup", "The cup is shared!");
    //: %1 is a player's name, of either gender.
    return [name = party.nameOf(cup.leaders().front())] {
        return PodiumWords::tr("%1 wins the cup!").arg(isolated(name()));
    };
}

// Each of these is said of a player of either gender.
QString inWords(const cup::Praise& praise) {
    const QString event = praise.event != nullptr ? inCurrentLanguage(praise.event->name)() : QString();
    switch (praise.kind) {
        using enum cup::Praise::Kind;
    case WonSeveral: return PodiumWords::tr("First in %n event(s)", nullptr, praise.count);
    case Climbed: return PodiumWords::tr("A climb of %n place(s)", nullptr, praise.count);
    case WonEvent: return PodiumWords::tr("First in “%1”").arg(event);
    case BeatPar: return PodiumWords::tr("Better than usual in “%1”").arg(event);
    case NeverLast: return PodiumWords::tr("Never in last place");
    case SecondIn: return PodiumWords::tr("Second in “%1”").arg(event);
    case BestIn: return PodiumWords::tr("Strongest event: “%1”").arg(event);
    case TookPart: break;
    }
    return PodiumWords::tr("There to the very end");
}

/// Returns how far something has come, from 0 to 1, that takes half a second from the second `start` on.
double arrivedAt(double seconds, double start) {
    return easeOut(std::clamp(2 * (seconds - start), 0.0, 1.0));
}

// The third step rises first and the winner's last, and then the cup comes down.
void paintPodium(const Ink& ink, const std::vector<Honoured>& players, double seconds) {
    QPainter& painter = ink.painter();
    const std::size_t steps = std::min<std::size_t>(3, players.size());
    for (std::size_t index = steps; index-- > 0;) {
        const Honoured& player = players[index];
        const double risen = arrivedAt(seconds, 0.45 * static_cast<double>(steps - 1 - index));
        const double x = std::array{0, -128, 128}[index] + (steps == 2 ? 64 : 0);
        const double height = risen * (170 - 38 * std::min(2, player.place));
        const QRectF step(x - 62, kPodiumSide / 2 - height, 124, height);
        painter.setOpacity(risen);
        fillRounded(painter, step, 9, verticalGradient(step, QColor(0x6C84E0), QColor(0x35449C)));
        drawPlaceMedal(painter, std::min(2, player.place), {x, step.top() + 32}, 26);
        ink.line({step.left() + 4, step.top() + 60, step.width() - 8, 28}, player.name(), 18,
                 Qt::AlignHCenter, Qt::white);
        const double radius = player.place == 0 ? 58 : 46;
        drawFace(painter, player.face, {x, step.top() - radius - 2}, radius);
        const double lowered = player.place == 0 ? arrivedAt(seconds, 0.45 * static_cast<double>(steps)) : 0;
        painter.setOpacity(lowered);
        drawTrophy(painter, {x, step.top() - 2 * radius - 54 - 30 * (1 - lowered)}, 50);
    }
}

void paintTeam(QPainter& painter, const std::vector<Honoured>& players, bool won, double seconds) {
    for (std::size_t index = 0; index < players.size(); ++index) {
        const double share = static_cast<double>(index) / static_cast<double>(players.size());
        drawFace(painter, players[index].face, polar(145 * arrivedAt(seconds, share), 360 * share + 180), 48);
    }
    painter.setOpacity(won ? 1 : 0.3);
    drawTrophy(painter, {}, 80);
}

void paintConfetti(QPainter& painter, const QRectF& area, double seconds) {
    constexpr std::array<QRgb, 5> kColours{0xE0402F, 0xFFC933, 0x2BB34A, 0x3D8BF0, 0xE84FA3};
    constexpr int kScraps = 90;
    Random random(1, Stream::Decoration);
    for (int scrap = 0; scrap < kScraps; ++scrap) {
        const double age = seconds - 1.2 - random.below(250) / 100.0;
        const double x = area.width() * random.below(1000) / 1000 + 14 * std::sin(3 * age + scrap);
        const double y = area.height() * age * random.between(32, 50) / 100 - 10;
        const Placed placed(painter, {x, y}, 1, 200 * age + 40 * scrap);
        painter.fillRect(QRectF(-5, -3, 10, 6), QColor(kColours[scrap % kColours.size()]));
    }
}

QWidget* makePraiseLine(const Honoured& player, const cup::Praise& praise) {
    auto* line = new Writing(
        [player, praise] {
            return QString(player.name() + ", " + points(player.points) + ". " + inWords(praise));
        },
        [player, praise](const Ink& ink, QRectF area) {
            fillRounded(ink.painter(), area, 12, kCupTheme.panel);
            area.adjust(6, 3, -10, -3);
            const QRectF photo = cutLeft(area, std::min(area.height(), 56.0));
            drawFace(ink.painter(), player.face, photo.center(), photo.width() / 2 - 1);
            ink.whole(cutRight(area, 44), QString::number(player.points), 23, Qt::AlignRight,
                      kCupTheme.accent);
            area.adjust(8, 0, 0, 0);
            ink.line(cutTop(area, 0.46 * area.height()), player.name(), 17, Qt::AlignLeft, kCupTheme.ink);
            ink.whole(area, inWords(praise), 14, Qt::AlignLeft, kCupTheme.muted);
        });
    line->setMaximumHeight(76);
    return line;
}

} // namespace

PodiumScreen::PodiumScreen(const Party& party, bool reducedMotion)
    : CupScreen("cup-podium", verdictOn(party)) {
    const cup::Cup& cup = party.cup;
    auto* clock = new QVariantAnimation(this);
    clock->setStartValue(reducedMotion ? kCeremonySeconds : 0);
    clock->setEndValue(kCeremonySeconds);
    clock->setDuration(reducedMotion ? 0 : qRound(1000 * kCeremonySeconds));
    connect(clock, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));

    std::vector<Honoured> players;
    auto* praises = makeLayout<QVBoxLayout>(nullptr, 4);
    praises->addStretch(1);
    const std::vector<cup::Praise> praise = cup::praiseFor(cup);
    for (const int entrant : cup.ranking()) {
        players.push_back(
            {party.faceOf(entrant), party.nameOf(entrant), cup.placeOf(entrant), cup.pointsOf(entrant)});
        praises->addWidget(makePraiseLine(players.back(), praise[players.size() - 1]), 1000);
    }
    praises->addStretch(1);

    auto* stage = makeLayout<QVBoxLayout>(nullptr, 4);
    stage->addWidget(new Writing(verdictOn(party),
                                 [players, clock, together = cup.format().together,
                                  won = isWon(cup)](const Ink& ink, const QRectF& area) {
                                     const Placed placed(ink.painter(), area.center(),
                                                         std::min(area.width(), area.height()) / kPodiumSide);
                                     if (together)
                                         paintTeam(ink.painter(), players, won,
                                                   clock->currentValue().toDouble());
                                     else
                                         paintPodium(ink, players, clock->currentValue().toDouble());
                                 }),
                     1);
    if (cup.format().together)
        stage->addWidget(makeTeamBar(cup));
    auto* row = makeLayout<QHBoxLayout>(nullptr, 14);
    row->addLayout(stage, 1);
    row->addLayout(praises, 1);
    content().addLayout(row, 1);
    addButton(Symbol::Again, PHRASE("Cup", "Another Cup"), [this] { emit anotherRequested(); }, true);

    confetti_ = new Writing(verbatim({}), [clock](const Ink& ink, const QRectF& area) {
        paintConfetti(ink.painter(), area, clock->currentValue().toDouble());
    });
    confetti_->setParent(this);
    confetti_->setAttribute(Qt::WA_TransparentForMouseEvents);
    confetti_->setVisible(isWon(cup) && !reducedMotion);
    clock->start();
}

void PodiumScreen::arrange() {
    CupScreen::arrange();
    confetti_->resize(size());
}

} // namespace petka
