#pragma once

#include "common/widgets/tile.h"
#include "common/widgets/zoom.h"

#include <QDate>
#include <QTimer>

namespace petka {

/// A screen around play: the home page, a title, a map, the record book. It zooms with its size, the arrows
/// move its focus, and Esc leads back.
class FrontScreen : public QWidget {
    Q_OBJECT

public:
    /// Gives the keyboard to the widget that had it last, or to the focus proxy if the screen has just been
    /// shown.
    void takeFocus();
    /// Reads again what the screen tells. It is called whenever the screen is shown, and when a new day
    /// begins.
    virtual void refresh() {}

signals:
    void backRequested();

protected:
    explicit FrontScreen(QWidget* parent = nullptr);

    /// The screen in the units of the smallest window; never smaller than that, but maybe wider or higher.
    QRectF page() const;
    /// Gives a child a place in those units.
    void place(QWidget& child, const QRectF& area) const;
    /// Zooms the widgets, new ones too, and lays them out.
    void rezoom();
    virtual void arrange() {}
    /// In the units of `page`.
    virtual void paint(QPainter& painter) = 0;
    /// Covers the whole screen, below what `paint` draws.
    void setBackdrop(Picture picture);
    Pill* makeBackButton(const Theme& theme, Text words);

    /// Hides widgets, and deletes them once the event that may have come from one of them is over.
    template <typename Widget>
    static void discard(const QList<Widget*>& widgets) {
        for (QWidget* widget : widgets) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        }
    }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followDate();

    PictureCache backdrop_;
    bool hasHadFocus_ = false; ///< since it was shown
    QDate today_;
    QTimer midnight_{this};
};

/// A rounded plate that holds a layout.
class Plate : public QWidget {
public:
    explicit Plate(const QColor& colour, QWidget* parent = nullptr) : QWidget(parent), colour_(colour) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor colour_;
};

} // namespace petka
