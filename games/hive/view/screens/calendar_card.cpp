#include "games/hive/view/screens/calendar_card.h"

#include "common/game/screens/cup_art.h"
#include "common/game/screens/score_table.h"
#include "common/paint/drawing.h"
#include "common/storage/challenge_history.h"
#include "common/widgets/tile.h"
#include "common/widgets/zoom.h"
#include "games/hive/model/making/week.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/words.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "games/hive/view/screens/illustration.h"
#include "games/hive/view/screens/pad_focus.h"

#include <QCalendarWidget>
#include <QTableView>
#include <QTextCharFormat>

namespace petka::hive {
namespace {

class HoneyCalendar : public QCalendarWidget {
public:
    HoneyCalendar(const GameForm& form, QDate today)
        : profile_(form.profile()), paper_(form.info().theme.panel), begun_(unfinished::dailies(profile_)) {
        setSpokenName(findChild<QTableView*>(), PHRASE("Hive", "Calendar"));
        setDateRange(std::min(daily::kFirstDay, today), today);
        setSelectedDate(today);
        setFirstDayOfWeek(Qt::Monday);
        setNavigationBarVisible(false);
        setDateEditEnabled(false);
        setVerticalHeaderFormat(NoVerticalHeader);
        setFixedHeight(290);
        setStyleSheet(QString("QTableView { background: %1; alternate-background-color: %1; outline: none; "
                              "font-size: 14px; font-weight: 700; }")
                          .arg(paper_.name()));
        QTextCharFormat weekday;
        weekday.setForeground(form.info().theme.muted);
        for (int day = Qt::Monday; day <= Qt::Sunday; ++day)
            setWeekdayTextFormat(static_cast<Qt::DayOfWeek>(day), weekday);
        whenTranslated(this, [this] {
            setLocale(QLocale());
            setFirstDayOfWeek(Qt::Monday);
        });
    }

    bool isBegun(QDate date) const { return std::ranges::count(begun_, date, &Puzzle::date) > 0; }

protected:
    // QCalendarWidget handles an arrow key but also passes it on, and the card would move the focus away.
    void keyPressEvent(QKeyEvent* event) override {
        QCalendarWidget::keyPressEvent(event);
        if (gridMove(*event, static_cast<int>(kWeek.size())))
            event->accept();
    }

    void paintCell(QPainter* painter, const QRect& area, QDate date) const override {
        painter->fillRect(area, paper_);
        if (date.month() != monthShown())
            return;
        const Placed placed(*painter, QRectF(area).center(), area.height() / 200.0);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        const bool open = date >= minimumDate() && date <= maximumDate();
        if (open)
            drawLoneCell(*painter, {CellKind::Plain}, 96);
        if (daily::solved(profile_, date) || daily::solvedLate(profile_, date))
            drawHoney(*painter, 92);
        else if (isBegun(date))
            fillRounded(*painter, {-34, 34, 68, 18}, 10, kOrange);
        if (challenge::dayOf(profile_, date).state == challenge::State::Done) {
            fillCircle(*painter, {70, 58}, 40, kCupTheme.panel);
            drawSymbol(*painter, Symbol::Flag, {70, 58}, 26, kCupTheme.accent);
        }
        const bool starred = daily::solved(profile_, date);
        if (starred)
            painter->fillPath(starPath({0, 46}, 26, 11, 5), Qt::white);
        drawFittedText(*painter, squareAround({0, starred ? -14.0 : -4.0}, 75), QString::number(date.day()),
                       76 * std::sqrt(textScaleOf(*this)), open ? kBrown : QColor(0xB8A070));
        if (date == selectedDate() || date == maximumDate()) {
            painter->setBrush(Qt::NoBrush);
            painter->setPen(roundPen(date == selectedDate() ? kBrown : kWarning, 12));
            painter->drawPolygon(hexagon({}, 92));
        }
    }

private:
    PlayerProfile profile_;
    QColor paper_;
    std::vector<Puzzle> begun_;
};

QString dayText(const PlayerProfile& profile, const HoneyCalendar& calendar) {
    const QDate date = calendar.selectedDate();
    const DayOfWeek& day = kWeek.at(date.dayOfWeek() - 1);
    QStringList parts{date.toString("dd.MM.yyyy"), Words::tr("%n bee(s)", nullptr, day.bees)};
    if (day.specialKinds > 0)
        parts << Words::tr("special cells");
    if (daily::solved(profile, date))
        parts << "★ " + Words::tr("solved on the day");
    else if (daily::solvedLate(profile, date))
        parts << Words::tr("solved");
    else if (calendar.isBegun(date))
        parts << Words::tr("begun");
    if (challenge::dayOf(profile, date).state == challenge::State::Done)
        parts << PHRASE("Challenge", "challenge played")();
    return parts.join('\n');
}

QLayout* monthRow(const Theme& theme, HoneyCalendar* calendar) {
    auto* row = new QHBoxLayout;
    QLabel* name = makeLabel("heading");
    name->setAlignment(Qt::AlignCenter);
    const auto addTurn = [&](Symbol symbol, Text words, int months) {
        auto* turn = new Pill(theme, {}, symbol);
        setSpokenName(turn, std::move(words));
        QObject::connect(turn, &QAbstractButton::clicked, calendar, [calendar, months] {
            calendar->setSelectedDate(calendar->selectedDate().addMonths(months));
        });
        row->addWidget(turn);
        return turn;
    };
    Pill* previous = addTurn(Symbol::Previous, PHRASE("Hive", "Previous month"), -1);
    row->addWidget(name, 1);
    Pill* next = addTurn(Symbol::Next, PHRASE("Hive", "Next month"), 1);
    const auto follow = [=] {
        const QDate first(calendar->yearShown(), calendar->monthShown(), 1);
        for (const auto& [turn, possible] : {std::pair{previous, first > calendar->minimumDate()},
                                             {next, first.addMonths(1) <= calendar->maximumDate()}}) {
            if (!possible && turn->hasFocus())
                calendar->setFocus();
            turn->setEnabled(possible);
        }
        const QString month = QLocale().standaloneMonthName(calendar->monthShown());
        name->setText(
            QString("%1%2 %3").arg(month.left(1).toUpper(), month.mid(1)).arg(calendar->yearShown()));
    };
    QObject::connect(calendar, &QCalendarWidget::currentPageChanged, name, follow);
    whenTranslated(name, follow);
    return row;
}

Card* makeDayTableCard(const GameForm& form, QDate day) {
    const GameInfo& game = form.info();
    const RecordTable table = game.records(*game.mode("daily"), day);
    const std::vector<Record> own = table.read(form.profile());
    std::vector<ScoreRow> rows;
    const std::vector<Record> all = table.read(form.profile().shared());
    for (const Record& record : all) {
        rows.push_back(rowOf(game.describe, record, table, all, form.profile().shared()));
        rows.back().highlighted = std::ranges::count(own, record) > 0;
    }
    auto* card = new Card(
        "day-table",
        [&game, day] { return Puzzle{.source = Puzzle::Source::Daily, .date = day}.title(game); },
        Card::kNarrow + 80);
    if (rows.empty())
        card->addText(PHRASE("Hive", "Nobody has a record for this day."), "note");
    else
        card->addWidget(makeScoreTable(rows, game.theme, form.replayActions(), 6));
    card->addButton(Symbol::Back, PHRASE("Hive", "Close"));
    return card;
}

} // namespace

Card* makeCalendarCard(GameForm& form, QDate today, const std::function<void(QDate)>& play) {
    auto* card = new Card("calendar", PHRASE("Hive", "Daily puzzle"), Card::kWide - 40);
    auto* calendar = new HoneyCalendar(form, today);
    const PlayerProfile& profile = form.profile();
    const Text day = [profile, calendar] { return dayText(profile, *calendar); };
    const Text streak = [profile, calendar, today] {
        return calendar->selectedDate() == today || daily::solved(profile, calendar->selectedDate())
                   ? daily::news(profile).replace('\n', ' ')
                   : Words::tr("A past day's puzzle does not count for the streak.");
    };
    QLabel* dayLine = makeParagraph(day, "status");
    QLabel* streakLine = makeParagraph(streak, "note");
    auto* words = makeLayout<QVBoxLayout>(nullptr, 10);
    words->addWidget(dayLine);
    words->addWidget(streakLine, 1);
    auto* page = makeLayout<QGridLayout>(nullptr, 12);
    page->addLayout(monthRow(form.info().theme, calendar), 0, 0);
    page->addWidget(calendar, 1, 0);
    page->setColumnStretch(0, 5);
    page->setColumnStretch(1, 3);
    words->insertWidget(0, new PictureView(drawCalendar, 110));
    page->addLayout(words, 0, 1, 2, 1);
    card->addLayout(page);
    QObject::connect(calendar, &QCalendarWidget::selectionChanged, card, [=] {
        dayLine->setText(day());
        streakLine->setText(streak());
    });
    QPushButton* start = card->addButton(Symbol::Play, PHRASE("Stages", "Play"),
                                         [calendar, play] { play(calendar->selectedDate()); });
    QObject::connect(calendar, &QCalendarWidget::activated, start, &QPushButton::click);
    leadPadToButton(*calendar->findChild<QTableView*>(), *start);
    card->addStayingButton(Symbol::Book, PHRASE("Records", "Best results"), [&form, calendar] {
        form.cards().open(makeDayTableCard(form, calendar->selectedDate()));
    });
    card->addButton(Symbol::Flag, PHRASE("Challenge", "Challenge"),
                    [&form, calendar] { emit form.challengeRequested(calendar->selectedDate()); });
    card->addButton(Symbol::Back, PHRASE("Hive", "Close"));
    card->setFocusProxy(calendar);
    return card;
}

} // namespace petka::hive
