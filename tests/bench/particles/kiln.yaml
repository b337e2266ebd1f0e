Name: particles
