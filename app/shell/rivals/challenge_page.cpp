#include "app/shell/rivals/challenge_page.h"

#include "app/shell/rivals/challenge_tables.h"
#include "common/game/info/campaign.h"
#include "common/game/screens/twist_art.h"
#include "common/storage/challenge_history.h"
#include "common/storage/days.h"
#include "common/storage/settings.h"
#include "common/text/challenge.h"
#include "common/text/stage_files.h"

#include <QButtonGroup>
#include <QClipboard>

namespace petka {
namespace {

struct ChallengeWords {
    Q_DECLARE_TR_FUNCTIONS(Challenge)
};

Writing* makeTwistLine(Twist twist, const GameInfo& game) {
    const Text words = describeTwist(twist, game);
    auto* line = new Writing(words, [twist, words](const Ink& ink, QRectF area) {
        drawTwist(ink.painter(), twist, cutLeft(area, 38).center(), 16);
        ink.whole(area.adjusted(4, 0, 0, 0), words(), 14, Qt::AlignLeft, kCupTheme.ink);
    });
    line->setFixedHeight(40);
    return line;
}

} // namespace

ChallengePage::ChallengePage(std::span<const GameInfo> games, Services services, QDate day)
    : CupScreen("challenge", PHRASE("Challenge", "Daily Challenge")), games_(games),
      services_(std::move(services)), day_(day) {
    auto* tabs = makeLayout<QHBoxLayout>(nullptr, 0);
    buildTabs(*tabs);
    auto* right = makeLayout<QVBoxLayout>(nullptr, 2);
    right->addLayout(tabs);
    right->addWidget(table_, 1);
    auto* row = makeLayout<QHBoxLayout>(nullptr, 14);
    row->addWidget(task_, 5);
    row->addLayout(right, 8);
    content().addLayout(row, 1);

    addButton(Symbol::Calendar, PHRASE("Hive", "Calendar"), [this] {
        emit calendarRequested();
    })->setObjectName("calendar");
    copy_ = addButton(Symbol::Copy, PHRASE("Challenge", "Copy Result"), [this] {
        QGuiApplication::clipboard()->setText(resultForChat(services_.profile, game(), stage_, day_));
        copy_->setSymbol(Symbol::Tick);
        copy_->update();
    });
    copy_->setObjectName("copy");
    play_ = addButton(Symbol::Play, {}, [this] { emit playRequested(day_, offersRankedTry()); }, true);
    play_->setObjectName("play");
    whenTranslated(this, [this] {
        if (isVisible())
            refresh();
    });
}

void ChallengePage::buildTabs(QBoxLayout& row) {
    const auto add = [&](const char* name, const Text& words, std::optional<Symbol> symbol,
                         std::function<void()> action) {
        auto* button = new Pill(kCupTheme, symbol ? Text() : words, symbol);
        button->setObjectName(name);
        button->setCheckable(!symbol);
        setSpokenName(button, words);
        connect(button, &QAbstractButton::clicked, this, std::move(action));
        row.addWidget(button);
        return button;
    };
    add("earlier", PHRASE("Challenge", "Previous day"), Symbol::Previous, [this] { turn(-1); });
    next_ = add("later", PHRASE("Challenge", "Next day"), Symbol::Next, [this] { turn(1); });
    auto* group = new QButtonGroup(this);
    group->addButton(add("day", PHRASE("Challenge", "Day"), {}, [this] { showTable(); }));
    group->buttons().first()->setChecked(true);
    group->addButton(week_ = add("week", PHRASE("Challenge", "Week"), {}, [this] { showTable(); }));
    row.addStretch();
    handicaps_ = add("handicaps", PHRASE("Challenge", "Handicaps"), {}, [this] {
        services_.profile.shared().set(settings::kChallengeHandicaps, handicaps_->isChecked());
        showTable();
    });
    handicaps_->setChecked(services_.profile.shared().get(settings::kChallengeHandicaps));
}

const GameInfo& ChallengePage::game() const {
    return *std::ranges::find(games_, challenge::gameOn(day_), &GameInfo::id);
}

bool ChallengePage::offersRankedTry() const {
    const challenge::State state = challenge::dayOf(services_.profile, day_).state;
    return state == challenge::State::Begun || (state == challenge::State::Open && day_ == today_);
}

void ChallengePage::turn(int days) {
    day_ = day_.addDays(days);
    refresh();
}

// At midnight a page that showed today moves on to the new day.
void ChallengePage::refresh() {
    const bool showedToday = day_ == std::exchange(today_, clock::today());
    day_ = showedToday ? today_ : std::min(day_, today_);
    stage_ = challenge::stageOn(day_, game().rules);
    const challenge::State state = challenge::dayOf(services_.profile, day_).state;
    const Text ranked =
        state == challenge::State::Begun ? PHRASE("Round", "Continue") : PHRASE("Stages", "Play");
    play_->setText(offersRankedTry() ? ranked() : PHRASE("Challenge", "Practise")());
    if (next_->hasFocus() && day_ == today_)
        play_->setFocus();
    next_->setEnabled(day_ < today_);
    copy_->setVisible(state == challenge::State::Done);
    copy_->setSymbol(Symbol::Copy);
    task_->hold(makeTask());
    showTable();
}

QWidget* ChallengePage::makeTask() const {
    auto* task = new Plate(kCupTheme.panel);
    auto* column = makeLayout<QVBoxLayout>(task, 2, {10, 10, 10, 6});
    column->addWidget(new PictureView(game().poster, 118));
    column->addWidget(makeCupWords(
        [day = day_, title = game().title] { return QString(day.toString("dd.MM.yyyy  ·  ") + title()); }, 13,
        22, kCupTheme.muted));
    column->addWidget(makeCupWords(inCurrentLanguage(stage_.name), 22, 32, kCupTheme.accent));
    column->addWidget(makeCupWords(inCurrentLanguage(stage_.goal), 16, 44));
    for (const Twist twist : stage_.conditions.twists)
        column->addWidget(makeTwistLine(twist, game()));
    const Text target = describeStage(stage_, {}, game().campaign.goalWordings).target;
    column->addWidget(makeCupWords(
        [target, seconds = stage_.conditions.measure.value_or(Measure{}).seconds] {
            return QString(minutesAndSeconds(seconds) + (target ? "  ·  " + target() : QString()));
        },
        15, 40));
    column->addStretch();
    if (day_ == today_ &&
        challenge::dayOf(services_.profile, day_.addDays(-1)).state == challenge::State::Begun)
        column->addWidget(
            makeCupWords(PHRASE("Challenge", "Yesterday’s try is still waiting."), 14, 22, kCupTheme.accent));
    else if (const int streak = days::streak(services_.profile, today_); streak > 0)
        column->addWidget(
            makeCupWords([streak] { return ChallengeWords::tr("Your streak: %n day(s)", nullptr, streak); },
                         14, 22, kCupTheme.accent));
    column->addWidget(makeCupWords(offersRankedTry()
                                       ? PHRASE("Challenge", "Only your first try counts.")
                                       : PHRASE("Challenge", "Practice does not change the table."),
                                   13, 34, kCupTheme.muted));
    return task;
}

void ChallengePage::showTable() {
    handicaps_->setVisible(week_->isChecked());
    table_->hold(week_->isChecked() ? makeWeekTable(services_.profile, day_, handicaps_->isChecked())
                                    : makeDayTable(services_, day_));
    rezoom();
}

} // namespace petka
