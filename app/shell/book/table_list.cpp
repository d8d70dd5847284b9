#include "app/shell/book/table_list.h"

#include "app/shell/book/book_art.h"
#include "app/shell/book/ink.h"
#include "common/paint/drawing.h"
#include "common/text/names.h"
#include "common/widgets/tile.h"

#include <QGridLayout>

namespace petka {
namespace {

constexpr int kFewestListRows = 5;
constexpr int kMostListRows = 10;
constexpr int kPosterHeightInRow = 66;

class TableButton : public Tile {
public:
    TableButton(const BookTable& table, Profile& profile)
        : Tile(kBookTheme), table_(table), leader_(table.placed > 0 ? table.rows.data() : nullptr),
          faces_(leader_ != nullptr ? facesOf(profile, leader_->name) : QList<int>()) {
        setCheckable(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        whenTranslated(this, [this] {
            setText(table_.title());
            setToolTip(text());
            if (leader_ != nullptr)
                setAccessibleDescription(holder() + ", " + leader_->result());
        });
    }

protected:
    void paint(QPainter& painter, const QRectF& area) override {
        const Ink ink(painter, *this);
        // Neighbours share the room for their focus rings.
        QRectF face =
            paintPlate(painter, area.adjusted(0, -1, 0, 1), 9, isChecked() ? theme().accent : Qt::white);
        face.adjust(8, 0, -3, 0);
        const bool narrow = face.width() < 240;
        const bool tall = face.height() >= 48 && !narrow;
        paintPortrait(painter, cutRight(face, std::min(face.height(), narrow ? 38.0 : 60.0)));
        face.adjust(0, 0, -4, 0);
        if (table_.stage > 0)
            ink.line(cutLeft(face, std::min(ink.width("00", 16), face.height()) + 4),
                     QString::number(table_.stage), 16, Qt::AlignLeft, theme().muted);
        if (narrow)
            paintNarrow(ink, face);
        else if (tall)
            paintInTwoLines(ink, face.adjusted(0, 3, 0, -3));
        else
            paintInOneLine(ink, face);
    }

private:
    QString holder() const { return leader_ != nullptr ? shownRecordName(leader_->name) : QString(); }

    void paintPortrait(QPainter& painter, const QRectF& area) const {
        const double radius = area.width() / 2 - (area.width() > 40 ? 5 : 2);
        if (leader_ == nullptr) {
            painter.setOpacity(0.25);
            drawTrophy(painter, area.center(), 0.8 * radius);
            painter.setOpacity(1);
            return;
        }
        drawFaces(painter, faces_, area.center(), radius);
        if (leader_->aided)
            drawAidSign(painter, area.center() + QPointF(-0.75 * radius, 0.6 * radius), 0.3 * radius + 2);
    }

    // Where there is no room for a name, the face alone tells who leads.
    void paintNarrow(const Ink& ink, const QRectF& area) const {
        if (table_.stage == 0)
            ink.line(area, text(), 13);
        else if (area.width() >= ink.scaled(50))
            ink.line(area, holder(), 13, Qt::AlignRight);
    }

    void paintInTwoLines(const Ink& ink, QRectF area) const {
        if (leader_ != nullptr) {
            const double spare = std::max(0.0, area.height() - ink.scaled(52)) / 2;
            area.adjust(0, spare, 0, -spare);
            const QString full = isolated(holder()) + "  ·  " + leader_->result();
            ink.line(cutBottom(area, 0.42 * area.height()).translated(0, -2),
                     0.9 * ink.width(full, 14) <= area.width() ? full : holder(), 14, Qt::AlignLeft,
                     holderColour());
        }
        ink.whole(area, text(), 18);
    }

    void paintInOneLine(const Ink& ink, QRectF area) const {
        const double forTitle = std::min(ink.width(text(), 16) + 10, 0.72 * area.width());
        if (leader_ != nullptr)
            ink.line(cutRight(area, area.width() - forTitle), holder(), 13, Qt::AlignRight, holderColour());
        ink.whole(area.adjusted(0, -1, -6, 1), text(), 16);
    }

    QColor holderColour() const { return isChecked() ? theme().onAccent : theme().muted; }

    const BookTable& table_;
    const ScoreRow* leader_; ///< null if nobody has a place in the table
    QList<int> faces_;
};

} // namespace

QWidget* makeTableList(std::span<const BookTable> tables, BookSection section, const Picture& poster,
                       Profile& profile, QButtonGroup& group) {
    const auto count = static_cast<int>(std::ranges::count(tables, section, &BookTable::section));
    const int columns = (count - 1) / kMostListRows + 1;
    const int rows = std::max(kFewestListRows, (count - 1) / columns + 1);
    auto* list = new QWidget;
    auto* grid = makeLayout<QGridLayout>(list, 0);
    for (int row = 0; row < rows; ++row)
        grid->setRowStretch(row, 1);
    int listed = 0;
    for (int index = 0; index < std::ssize(tables); ++index) {
        if (tables[index].section != section)
            continue;
        auto* button = new TableButton(tables[index], profile);
        group.addButton(button, index);
        grid->addWidget(button, listed % rows, listed / rows);
        ++listed;
    }
    if (const int free = rows - count; free > 1) {
        auto* frame = makeLayout<QVBoxLayout>(nullptr, 0, {4, 0, 4, 0});
        frame->addWidget(new PictureView(poster, kPosterHeightInRow * free));
        grid->addLayout(frame, count, 0, free, 1);
    }
    return list;
}

} // namespace petka
