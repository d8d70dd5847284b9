#pragma once

#include "common/game/info/demonstration.h"
#include "common/input/key_map.h"
#include "common/paint/theme.h"

#include <QWidget>

namespace petka {

/// Shows a Gesture as its name, a picture of the mouse, and key caps. With a pad in use it shows the pad's
/// buttons instead of the keys.
class GestureRow : public QWidget {
public:
    GestureRow(const Theme& theme, const KeyMap& keys, Gesture gesture);

    /// Lights the keys and the mouse if `handling` uses them, and lets earlier lights fade by `seconds`.
    void follow(const Handling& handling, double seconds);
    /// Whether the mouse or any key is lit.
    bool isLit() const { return mouseSeconds_ > 0; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the label of each control's key, or an empty text for a control that has none.
    QStringList caps() const;
    double capWidth(const QString& cap) const;
    void paintMouse(QPainter& painter, QPointF centre) const;

    Theme theme_;
    const KeyMap& keys_;
    Gesture gesture_;
    QList<double> keySeconds_; ///< For how much longer each control's key stays lit.
    double mouseSeconds_ = 0;
};

/// Lays out a row for each gesture, in `columns` columns.
QLayout* makeGestureRows(const Theme& theme, const KeyMap& keys, const std::vector<Gesture>& gestures,
                         int columns);

} // namespace petka
