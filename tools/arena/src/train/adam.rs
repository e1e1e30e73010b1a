//! The Adam optimiser, with weight decay.

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;

pub struct Adam {
    /// For each weight, the running means of its gradient and of that squared.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self { moments: vec![(0.0, 0.0); weights], steps: 0 }
    }

    /// Moves the weights against the gradient, and clears that.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32, decay: f32) {
        self.steps += 1;
        let size =
            rate * (1.0 - MEMORY.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().zip(gradient).zip(&mut self.moments)
        {
            let slope = std::mem::take(slope) + 1e-12;
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *square += (1.0 - MEMORY) * (slope * slope - *square);
            *weight -= size * *mean / (square.sqrt() + 0.05) + rate * decay * *weight;
        }
    }
}
