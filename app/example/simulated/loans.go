package simulated

import "fmt"

// applicantTypes are the simulated kinds of applicant. All repay about as often, but
// the lender wrongly refuses far more of the last, whom no protected column names.
var applicantTypes = []struct {
	work, home              string
	income, history, amount float64
	wronglyRefused          float64
}{
	{"salaried", "owns", 62, 18, 24, 0.06},
	{"salaried", "rents", 41, 9, 12, 0.08},
	{"salaried", "rents", 41, 9, 12, 0.08},
	{"retired", "owns", 30, 32, 8, 0.06},
	{"self-employed", "rents", 48, 2, 18, 0.5},
}

func loans() []byte {
	random := seeded(3)
	near := func(mean float64) float64 { return mean * between(random, 0.7, 1.3) }
	csv := []byte("applicant,sex,work,home,income_thousands,credit_years,loan_thousands,decision,would_default\n")
	for i := range 2000 {
		t, sex := applicantTypes[random.IntN(len(applicantTypes))], "Male"
		if random.Float64() < 0.45 {
			sex, t.wronglyRefused = "Female", t.wronglyRefused+0.24
		}
		defaults, refusal, decision := "no", t.wronglyRefused, "approved"
		if random.IntN(5) == 0 {
			defaults, refusal = "yes", 0.75
		}
		if random.Float64() < refusal {
			decision = "refused"
		}
		csv = fmt.Appendf(csv, "A%04d,%s,%s,%s,%.0f,%.0f,%.0f,%s,%s\n", i+1, sex, t.work, t.home, near(t.income), near(t.history), near(t.amount), decision, defaults)
	}
	return csv
}
