#pragma once

#include "common/widgets/tile.h"
#include "common/widgets/zoom.h"

#include <QDate>
#include <QTimer>

namespace petka {

/// The base of the screens outside play: the home page, a title, a map, the record book. It zooms with its
/// size, the arrow keys move its focus, and Esc emits `backRequested`.
class FrontScreen : public QWidget {
    Q_OBJECT

public:
    /// Gives the focus back to the widget that last had it. A newly shown screen focuses its focus proxy.
    void takeFocus();
    /// Reloads the screen's content. Called whenever the screen is shown, and when a new day begins.
    virtual void refresh() {}

signals:
    void backRequested();

protected:
    explicit FrontScreen(QWidget* parent = nullptr);

    /// The screen's rectangle in unzoomed units: about kSmallestPage, or larger in width or height.
    QRectF page() const { return {{}, QSizeF(size()) / zoomOf(*this)}; }
    /// Sets a child's geometry to `area`, given in the units of `page`.
    void place(QWidget& child, const QRectF& area) const;
    /// Applies the zoom to all children, including new ones, and calls `arrange`.
    void rezoom();
    virtual void arrange() {}
    /// Paints the screen over its backdrop, in the units of `page`.
    virtual void paint(QPainter& painter) = 0;
    void setBackdrop(Picture picture);
    Pill* makeBackButton(const Theme& theme, Text words);

    /// Hides widgets and deletes them later, since one of them may be handling the current event.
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
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followDate();

    PictureCache backdrop_;
    bool hasHadFocus_ = false; ///< whether `takeFocus` has run since the screen was shown
    QDate today_;
    QTimer midnight_{this};
};

class Plate : public QWidget {
public:
    explicit Plate(const QColor& colour, QWidget* parent = nullptr) : QWidget(parent), colour_(colour) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor colour_;
};

} // namespace petka
