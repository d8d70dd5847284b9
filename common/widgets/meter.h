#pragma once

#include <QWidget>

namespace petka {

/// A progress bar in a game's colours. Unlike QProgressBar, it does not repaint at once on each new value.
class Meter : public QWidget {
public:
    Meter(const QColor& track, const QColor& fill, int maximum);

    void setValue(int value);
    void setMaximum(int maximum);
    /// Sets the bar's colour, and whether it has stripes, which warn players who cannot tell colours apart.
    void setLook(const QColor& fill, bool striped);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor track_;
    QColor fill_;
    int maximum_;
    int value_ = 0;
    bool striped_ = false;
};

} // namespace petka
