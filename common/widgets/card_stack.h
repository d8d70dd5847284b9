#pragma once

#include "common/paint/theme.h"
#include "common/widgets/card.h"

namespace petka {

/// Shows the newest open card over the parent widget, zoomed to that widget's size.
class CardStack : public QWidget {
    Q_OBJECT

public:
    /// While `hidesField` returns true the background is opaque, so that nobody can study a paused game.
    CardStack(const Theme& theme, std::function<bool()> hidesField, QWidget* form);

    /// Shows the card on top and owns it. An open card with the same name is closed.
    void open(Card* card);
    void close(const QString& name);
    void closeAll(const QString& except = {});
    bool empty() const { return cards_.empty(); }
    std::size_t count() const { return cards_.size(); }
    bool has(const QString& name) const { return std::ranges::count(cards_, name, &Card::name) > 0; }
    Card* top() const { return empty() ? nullptr : cards_.back(); }
    /// Sets a function that paints the background in place of the plain colour, except for the pause card.
    void setBackdrop(std::function<void(QPainter&, const QRect&)> paint) { backdrop_ = std::move(paint); }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* form, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void remove(const std::function<bool(const Card*)>& unwanted);
    void rezoom();
    void placeTop();
    void showTop();

    QColor veil_;
    std::function<bool()> hidesField_;
    std::function<void(QPainter&, const QRect&)> backdrop_;
    std::vector<Card*> cards_;
    QPoint pointerAtQuestion_; ///< where the pointer was when a card that `avoidsPointer` last opened
};

} // namespace petka
