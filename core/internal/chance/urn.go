package chance

import (
	"math"
	"math/rand/v2"
)

// urn holds the labels that are yet to be dealt.
type urn struct {
	left  []int // by label
	total int
	rng   *rand.Rand
}

func (u *urn) deal(c *Cell) {
	clear(c.rows)
	clear(c.weights)
	for _, weight := range c.each {
		label := 0
		for at := u.rng.IntN(u.total); at >= u.left[label]; label++ {
			at -= u.left[label]
		}
		u.left[label]--
		u.total--
		c.rows[label]++
		c.weights[label] += weight
	}
	if c.each != nil {
		return
	}
	size := float64(c.all.Rows)
	variance := max(c.all.Squares/size-c.all.Weight*c.all.Weight/(size*size), 0)
	wanted, weight, others := c.all.Rows, c.all.Weight, u.total
	for label := 0; wanted > 0; label++ {
		got := u.draw(wanted, u.left[label], others)
		n, k := float64(wanted), float64(got)
		c.rows[label], c.weights[label] = got, weight*k/n
		if variance > 0 && got > 0 && got < wanted {
			c.weights[label] += u.rng.NormFloat64() * math.Sqrt(variance*k*(n-k)/(n-1))
		}
		others, wanted, weight = others-u.left[label], wanted-got, weight-c.weights[label]
		u.left[label] -= got
	}
	u.total -= c.all.Rows
}

// draw counts the marked ones among some that are drawn from a total, none twice.
func (u *urn) draw(drawn, marked, total int) int {
	least, most := max(0, drawn+marked-total), min(drawn, marked)
	if least == most {
		return least
	}
	n, m, all := float64(drawn), float64(marked), float64(total)
	if variance := n * m * (all - n) * (all - m) / (all * all * (all - 1)); variance > 400 {
		return min(max(int(math.Round(n*m/all+u.rng.NormFloat64()*math.Sqrt(variance))), least), most)
	}
	// Step outwards from the likeliest count, until the chances passed exceed a random one.
	mode := min(max(int((n+1)*(m+1)/(all+2)), least), most)
	below := math.Exp(logChoose(m, float64(mode)) + logChoose(all-m, n-float64(mode)) - logChoose(all, n))
	above, chance := below, u.rng.Float64()-below
	for low, high := mode, mode; chance > 0 && below+above > 1e-15; {
		if k := float64(high); high < most {
			high, above = high+1, above*(m-k)*(n-k)/((k+1)*(all-m-n+k+1))
			if chance -= above; chance <= 0 {
				return high
			}
		} else {
			above = 0
		}
		if k := float64(low); low > least {
			low, below = low-1, below*k*(all-m-n+k)/((m-k+1)*(n-k+1))
			if chance -= below; chance <= 0 {
				return low
			}
		} else {
			below = 0
		}
	}
	return mode
}

func logChoose(n, k float64) float64 {
	all, _ := math.Lgamma(n + 1)
	chosen, _ := math.Lgamma(k + 1)
	rest, _ := math.Lgamma(n - k + 1)
	return all - chosen - rest
}
