#include "common/game/screens/score_table.h"

#include "common/game/info/campaign.h"
#include "common/game/screens/replay_buttons.h"
#include "common/paint/symbols.h"
#include "common/replay/shelf.h"
#include "common/storage/challenge_history.h"
#include "common/text/names.h"
#include "common/widgets/zoom.h"

#include <QGridLayout>

namespace petka {
namespace {

class AidSignLabel : public QLabel {
public:
    AidSignLabel() {
        setObjectName("aid-sign");
        setMinimumWidth(22);
        whenTranslated(this, [this] {
            setAccessibleName(PHRASE("Aids", "With aids")());
            setToolTip(accessibleName());
        });
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLabel::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        drawAidSign(painter, QRectF(rect()).center(), 8 * zoomOf(*this));
    }
};

} // namespace

QString placeOf(const ScoreRow& row) {
    return row.rank < RecordTable::kLength ? QString::number(row.rank + 1) : "…";
}

QString namesOf(const ScoreRow& row) {
    const QString name = shownRecordName(row.name);
    return row.opponent.isEmpty() ? name
                                  : QString(isolated(name) + " – " + isolated(shownRecordName(row.opponent)));
}

QWidget* makeScoreTable(const std::vector<ScoreRow>& rows, const Theme& theme, const ReplayActions& actions,
                        int spacing) {
    auto* table = new QWidget;
    table->setObjectName("scores");
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(spacing);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (const ScoreRow& row : rows) {
        int column = 0;
        const auto add = [&](QLabel* label, Text words, Qt::Alignment side) {
            label->setProperty("role", row.highlighted ? "ownCell" : "cell");
            label->setAlignment(side | Qt::AlignVCenter);
            grid->addWidget(captioned(label, std::move(words)), line, column++);
        };
        add(makeLabel(), verbatim(placeOf(row)), Qt::AlignRight);
        add(makeNameLabel(), [row] { return namesOf(row); }, Qt::AlignLeft);
        add(row.aided ? new AidSignLabel : makeLabel(), verbatim({}), Qt::AlignCenter);
        add(makeLabel(), row.result, Qt::AlignRight);
        if (row.replay)
            grid->addWidget(makeReplayButtons(theme, actions, row.replay, ReplayButtons::SymbolsOnly), line,
                            column);
        ++line;
    }
    return table;
}

ScoreRow rowOf(const Describe& describe, const Record& record, const RecordTable& table,
               std::span<const Record> all, Profile& profile) {
    return {table.rankOf(record, all),
            record.name,
            [describe, record] { return describe(record); },
            record.date,
            false,
            record.opponent,
            record.aided,
            replayOfRecord(profile, table, record)};
}

std::vector<ScoreRow> bestRows(std::size_t count, const Describe& describe, const RecordTable& table,
                               Profile& profile, const std::optional<Placing>& latest) {
    const std::vector<Record> records = table.read(profile);
    std::vector<ScoreRow> rows;
    for (const Record& record : std::span(records).first(std::min(count, records.size())))
        rows.push_back(rowOf(describe, record, table, records, profile));
    if (latest && !rows.empty()) {
        ScoreRow& own = rows[std::min(latest->index, rows.size() - 1)];
        own = rowOf(describe, latest->record, table, records, profile);
        own.highlighted = true;
    }
    return rows;
}

Describe describerOnShelf(const GameInfo& game, const Stage& stage) {
    if (!game.isRealTime())
        return game.describe;
    return [measure = stage.conditions.measure](const Record& record) -> QString {
        if (measure)
            return meritInWords(*measure, record.score);
        return points(record.score) + " · " + minutesAndSeconds(record.ms / 1000);
    };
}

std::vector<ScoreRow> challengeRows(const PlayerProfile& reader, QDate day) {
    const bool mayWatch =
        challenge::dayOf(reader, day).state > challenge::State::Begun || day < clock::today();
    std::vector<ScoreRow> rows;
    for (const challenge::Standing& each : challenge::dayTable(reader.shared(), day)) {
        const std::optional<QString> path =
            mayWatch ? shelf::find(each.player, shelf::challengeSlot(day)) : std::nullopt;
        rows.push_back({.rank = each.rank,
                        .name = each.player.name(),
                        .result = [tried = each.day] { return meritInWords(tried.measure, tried.merit); },
                        .highlighted = each.player == reader,
                        .aided = each.day.aided,
                        .replay = path ? replayAt(*path) : ReplaySource()});
    }
    return rows;
}

} // namespace petka
