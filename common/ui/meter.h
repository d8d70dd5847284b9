#pragma once

#include <QProgressBar>

namespace petka {

/// A rounded progress bar in a game's own colours.
class Meter : public QProgressBar {
public:
    Meter(const QColor& track, const QColor& fill, int maximum);

    /// Stripes say what a colour of warning says, to those who cannot tell the colours apart.
    void setLook(const QColor& fill, bool striped);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor track_;
    QColor fill_;
    bool striped_ = false;
};

} // namespace petka
